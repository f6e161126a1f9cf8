import assert from "node:assert/strict";
import { generateStage } from "../../../games/battle_city/generator/mod.ts";
import { tap } from "../../../../testing/network.ts";
import { storedGames } from "../../../../testing/store.ts";
import { pair, start } from "../testing.ts";

Deno.test("Endless online plays the host's seed on both sides, and goes on with a new one", async () => {
  async function choose(host) {
    await host.choose("Mode", -1);
    await host.choose("Seed");
    await host.send({ type: "text", text: "42" });
    await host.choose("OK");
    await host.choose("Difficulty");
  }
  using two = await pair("battle-city", { choose, delayMs: 20, jitterMs: 0 });
  const { network, host, guest } = two;
  await start(network, host, guest);
  for (const player of [host, guest]) {
    assert.deepEqual([player.stat("Seed"), player.stat("Name")], [
      "42",
      generateStage(42, 1).stage_name,
    ]);
    assert.equal(storedGames(player.folder, "battle-city")[0].pack.id, "endless-1-42");
  }

  for (let waits = 0; !guest.text.includes("New seed"); waits++) {
    assert.ok(waits < 300, guest.text);
    for (const player of [host, guest]) await tap(player, "r");
    await network.wait(2000);
  }
  await network.wait(2000);
  for (const player of [host, guest]) await player.choose("New seed");
  await network.wait(2000);
  assert.notEqual(guest.stat("Seed"), "42");
  assert.deepEqual([guest.stat("Seed"), guest.stat("Stage")], [host.stat("Seed"), "1"]);
});
