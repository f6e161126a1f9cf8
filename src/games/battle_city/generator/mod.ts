/**
 * The stage generator. A stage is a pure function of a seed and the stage's number.
 *
 * This is version 1, and it must never give another stage for the same two numbers, since saves,
 * scores and links name a run by its seed alone. `promises/generator_test.ts` holds it to that. A
 * better generator is a new version beside this one.
 */
import { type Dice, pick } from "../../../core/random.ts";
import { type Stage, TEXT_LIMITS } from "../stage.ts";
import { CELL } from "../terrain.ts";
import { type Boss, raiseArmy } from "./army.ts";
import { diceFor, shuffled } from "./chance.ts";
import type { Layout } from "./layout.ts";
import { figure } from "./layouts/figures.ts";
import { fort, siege, trenches } from "./layouts/forts.ts";
import { gallery, hall } from "./layouts/mirrors.ts";
import { arena, pinwheel, rings, woods } from "./layouts/rounds.ts";
import { maze, town } from "./layouts/streets.ts";
import { islands, rink, rivers } from "./layouts/waters.ts";
import { mapOf, newSketch } from "./sketch.ts";
import { survey } from "./survey.ts";

export { makeStage } from "../stage.ts";

const BOSS_EVERY = 5;

/** A run goes through all of these, in an order of its own, before any comes again. */
const LAYOUTS: Layout[] = [
  fort,
  siege,
  trenches,
  rivers,
  islands,
  rink,
  maze,
  town,
  hall,
  gallery,
  rings,
  pinwheel,
  woods,
  figure,
];

const BOSS_STAGES: { boss: Boss; layout: Layout; hint: string }[] = [{
  boss: "ram",
  layout: arena,
  hint: "The ram charges. Step aside, and shoot while the crash leaves it dazed.",
}, {
  boss: "warden",
  layout: hall,
  hint: "Only a shot off a mirror harms the warden. Bank your shots.",
}, {
  boss: "commander",
  layout: fort,
  hint: "Its guard shields the commander. Clear them all first.",
}];

const ADJECTIVES = `Old Red Grey Iron Lost High Cold Dark Far Last Grim Wild Black Amber Royal North
  South Quiet Silent Broken Hidden Golden Winter Misty Lonely Bitter`.split(/\s+/);

function nameFrom(dice: Dice, nouns: string): string {
  const noun = pick(dice, nouns.split(" "));
  const names = ADJECTIVES.map((adjective) => `${adjective} ${noun}`);
  return pick(dice, names.filter((name) => name.length <= TEXT_LIMITS.stage_name));
}

function planOf(seed: number, number: number): { layout: Layout; boss?: Boss; hint?: string } {
  const dice = diceFor(seed);
  const bosses = shuffled(dice, BOSS_STAGES);
  const layouts = shuffled(dice, LAYOUTS);
  const bossesSoFar = Math.floor(number / BOSS_EVERY);
  return number % BOSS_EVERY === 0
    ? bosses[(bossesSoFar - 1) % bosses.length]
    : { layout: layouts[(number - bossesSoFar - 1) % layouts.length] };
}

/** Stage `number`, from 1, of the run that `seed` names. Later stages are harder. */
export function generateStage(seed: number, number: number): Stage {
  const { layout, boss, hint = layout.hint } = planOf(seed, number);
  // Most drawings are fit to play, so this seldom goes round more than once or twice.
  for (let attempt = 0;; attempt++) {
    const sketch = newSketch(diceFor(seed, number, attempt));
    const nouns = layout.draw(sketch);
    const map = mapOf(sketch);
    const spawns = survey(map, boss === "warden");
    if (!spawns) continue;
    const hasBase = map.some((row) => row.includes(CELL.base));
    return {
      level: number,
      stage_name: nameFrom(sketch, nouns),
      tutorial: 0,
      hint,
      ...raiseArmy(sketch, { depth: number, layout, spawns, hasBase, boss }),
      map,
    };
  }
}
