/** Beginning a stage from one of Endless's, chosen by its picture. */
import { clamp } from "../../core/grid.ts";
import { makeStage, type Stage } from "../../games/battle_city/mod.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { shortSeed } from "../files/generated_packs.ts";
import { withModule } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { counted } from "../words.ts";

const OFFERED = 3;
const DEPTHS = { first: 3, deepest: 20 };

type Generate = (seed: number, number: number) => Stage;

function showGenerated(shell: Shell, generate: Generate, use: (text: string) => void): void {
  const newSeeds = () => Array.from({ length: OFFERED }, () => shortSeed(shell.ports));
  const tileOf = (seed: number): Item => {
    const stage = generate(seed, depth);
    return {
      id: `${seed}`,
      label: stage.stage_name,
      detail: `${counted(stage.enemy_count, "enemy", "enemies")}.`,
      picture: thumbnailOf(stage.map),
      run: () => use(makeStage(stage)),
    };
  };
  let depth = DEPTHS.first;
  let seeds = newSeeds();
  let tiles = seeds.map(tileOf);

  function deepen(by: number) {
    depth = clamp(depth + by, 1, DEPTHS.deepest);
    tiles = seeds.map(tileOf);
  }

  function offerOthers() {
    seeds = newSeeds();
    tiles = seeds.map(tileOf);
  }

  showMenu(shell, () => ({
    title: "Generated stages",
    layout: "tiles",
    items: [
      ...tiles,
      { label: "Others", keys: ["o"], run: offerOthers },
      { label: "Difficulty", value: `${depth}`, adjustable: true, run: deepen },
      backItem(shell),
    ],
  }));
}

/** `use` is given the text of the stage that is chosen. */
export function generatedItem(shell: Shell, use: (text: string) => void): Item {
  const run = () =>
    withModule(shell, import("../../games/battle_city/generator/mod.ts"), (it) => {
      showGenerated(shell, it.generateStage, use);
    });
  return { label: "A generated stage", keys: ["g"], run };
}
