import assert from "node:assert/strict";
import { ONLINE_GAMES } from "../games.ts";
import { loadOnlineGames } from "./games.ts";

Deno.test("loadOnlineGames loads every game that has a mode marked as online", async () => {
  const games = await loadOnlineGames();
  for (const id of ONLINE_GAMES) assert.equal(games.get(id).game.id, id);
});
