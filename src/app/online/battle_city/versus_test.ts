import assert from "node:assert/strict";
import { storedGames } from "../../../../testing/store.ts";
import { ARENAS } from "../../battle_city/versus/testing.ts";
import { pair, replayOf, start, walk } from "../testing.ts";

async function playing() {
  async function choose(host) {
    await host.choose("Mode");
    await host.choose("Arena");
  }
  const two = await pair("battle-city", { files: ARENAS, choose });
  await start(two.network, two.host, two.guest);
  return two;
}

Deno.test("both see a match on the host's arena in their own words, and keep the same replay", async () => {
  using two = await playing();
  const { network, host, guest } = two;
  assert.deepEqual([guest.stat("Arena"), guest.stat("2 You"), host.stat("1 You")], [
    "Lane",
    "0 won",
    "0 won",
  ]);
  await guest.key(" ", "down");
  for (const player of [host, guest]) {
    await network.until(player, () => player.view.play.scene.isReplay);
  }
  assert.equal(host.view.play.message, "Round 1 to your friend: your base fell.");
  assert.equal(guest.view.play.message, "Round 1 to you: your friend's base fell.");
  await network.until(guest, "You won 3-0");
  await guest.key(" ", "up");
  await network.until(host, "Your friend won 3-0");
  assert.deepEqual([host, guest].map((it) => it.heard.at(-1)), ["loss", "win"]);
  assert.deepEqual(replayOf(host).log, replayOf(guest).log);

  await network.wait(2000);
  await guest.choose("Rematch");
  await network.until(host, "Your friend is ready to go on.");
  await host.choose("Next arena");
  await network.until(guest, () => guest.stat("Arena") === "Alley");
  await network.until(guest, () => guest.stat("Opens in") === "0:58");
  assert.equal(storedGames(guest.folder, "battle-city").length, 2);
});

Deno.test("a guest who starts again in mid-match comes back to the same score", async () => {
  using two = await playing();
  const { network, host, guest, route } = two;
  await host.key(" ", "down");
  await network.until(guest, () => guest.view.play.scene.isReplay);
  await host.key(" ", "up");
  await guest.go("/");
  const again = two.add(guest.folder);
  await again.go(route);
  await network.until(again, "I'm ready");
  await again.choose("I'm ready");
  await network.until(again, "Round 2");
  assert.equal(again.stat("1 Friend"), "1 won");
});

Deno.test("a match calls the friend by the name that they give", async () => {
  using two = await playing();
  const { network, host, guest } = two;
  await walk(guest, "Pause", "The room", "Your name");
  await guest.send({ type: "text", text: "Bo" });
  await walk(guest, "OK", "Back", "Resume");
  await network.wait(5000);
  await guest.key(" ", "down");
  await network.until(host, "Round 1 to Bo: your base fell.");
  assert.equal(host.stat("2 Bo"), "1 won");
  await network.until(host, "Bo won 3-0");
});
