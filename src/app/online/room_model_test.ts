import { spendEvening } from "../../../tools/soak/rooms.ts";

Deno.test("whatever people do, no screen misleads, and the two get back to their game", async () => {
  for (let seed = 1; seed <= 16; seed++) await spendEvening(seed, { random: seed });
});
