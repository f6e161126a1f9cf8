import { SOUNDS } from "../../assets/sounds.ts";
import { CASTLE_TUNE, MARCH } from "../../assets/tunes.ts";
import { synthesize } from "./mod.ts";

const CASES = {
  "a shot": SOUNDS.fire,
  "an explosion": SOUNDS.explosion,
  "the fanfare of a win": SOUNDS.win,
  "the march": MARCH,
  "Castle's tune": CASTLE_TUNE,
};

for (const [name, sound] of Object.entries(CASES)) {
  Deno.bench(`Synthesize ${name}`, () => void synthesize(sound));
}
