import assert from "node:assert/strict";
import { DEVICES, siteTest } from "./testing.ts";

siteTest("a phone hands a result to its share sheet, and a friend races it", async ({ open }) => {
  const player = await open("#/invaders/arcade", { ...DEVICES.phone, driven: true });
  await player.page.addInitScript(() => navigator.share = (it) => Promise.resolve(self.sent = it));
  await player.visit("#/invaders/arcade");
  await player.firesUntil("Share");
  await player.wait(3);
  await player.choose("Share");
  const { text } = await player.page.evaluate(() => self.sent);
  const [, score, code] = text.match(/: (\d+) points.*\n.*\n(.*)/);

  const friend = await open(`#/challenge?code=${code}`, { driven: true });
  await friend.sees(`${score} points`);
  await friend.choose("Beat it");
  await friend.playsUntil("friend +");
  assert.equal(await friend.stat("To beat"), score);
});
