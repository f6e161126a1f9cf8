/** Our own arenas as modules, so that they are there whichever pack is in use. Load this late. */
// deno-lint-ignore-file layers/one-way
import level01 from "../../../../levels/arenas/level01.json" with { type: "json" };
import level02 from "../../../../levels/arenas/level02.json" with { type: "json" };
import level03 from "../../../../levels/arenas/level03.json" with { type: "json" };
import level04 from "../../../../levels/arenas/level04.json" with { type: "json" };
import level05 from "../../../../levels/arenas/level05.json" with { type: "json" };
import level06 from "../../../../levels/arenas/level06.json" with { type: "json" };
import level07 from "../../../../levels/arenas/level07.json" with { type: "json" };
import level08 from "../../../../levels/arenas/level08.json" with { type: "json" };
import { expectValue } from "../../../core/problem.ts";
import { parseStage, type Stage } from "../stage.ts";

const FILES = [level01, level02, level03, level04, level05, level06, level07, level08];

/** In their order, freshly read. */
export function ourArenas(): Stage[] {
  return FILES.map((file, index) =>
    expectValue(`arena ${index + 1}`, parseStage(JSON.stringify(file)))
  );
}
