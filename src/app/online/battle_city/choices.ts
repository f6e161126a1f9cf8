/** What a host chooses before inviting: co-op and its stage, versus and its arena, or Endless. */
import { cycle } from "../../../core/grid.ts";
import type { Goal } from "../../../core/mode.ts";
import { plain } from "../../../core/problem.ts";
import { listArenas } from "../../battle_city/arenas.ts";
import { listStages } from "../../battle_city/campaign.ts";
import { lastOpenStage } from "../../battle_city/picker.ts";
import { seedItem } from "../../battle_city/seed_item.ts";
import { stagesOf } from "../../files/find_pack.ts";
import { endlessPack, originOf, shortSeed } from "../../files/generated_packs.ts";
import { onlineModes } from "../../games.ts";
import { optionItem } from "../../menus/preferences.ts";
import type { Items } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import { capital } from "../../words.ts";
import type { Plan } from "../seats.ts";

interface Places {
  label: string;
  detail: string;
  /** Each stage or arena by its number, with its name in the menu. */
  names: Map<number, string>;
}

/** A file that can't be read is told of when the game begins. */
async function placesFor(shell: Shell, plan: Plan): Promise<Record<Goal, Places>> {
  const { ports } = shell;
  const stages = plan.pack ? stagesOf(ports, { id: plan.pack }) : ports.stages;
  const last = lastOpenStage(shell, stages);
  const reached = (await listStages(stages, false))
    .filter(({ number }, index) => index === 0 || number <= last || number === plan.stage);
  const arenas = await listArenas(stages, () => {}).catch(() => []);
  return {
    score: {
      label: "Stage",
      detail: "Any that you have reached. Only you need the stages.",
      names: new Map(reached.map(({ number }) => [number, `${number}`])),
    },
    duel: {
      label: "Arena",
      detail: "Only you need the arena.",
      names: new Map(arenas.map((it) => [it.number, `${it.number} ${plain(it.stage.stage_name)}`])),
    },
  };
}

export async function hostsChoices(shell: Shell, plan: Plan): Promise<() => Items> {
  const modes = onlineModes(plan.game);
  const places = await placesFor(shell, plan);
  const endless = endlessPack(shell.flags.seed ?? shortSeed(shell.ports));
  const ways = [
    ...modes.map((mode) => ({ name: capital(mode.name), mode, pack: plan.pack })),
    { name: "Endless", mode: modes[0], pack: endless.id },
  ];
  return () => {
    if (plan.entry) return [];
    const seed = originOf({ id: plan.pack ?? "" })?.seed;
    const way = seed === undefined
      ? ways.find(({ mode }) => mode.id === plan.mode) ?? ways[0]
      : ways.at(-1)!;
    const { mode } = way;
    const { label, detail, names } = places[mode.goal];
    const numbers = seed === undefined ? [...names.keys()] : [];
    const number = plan.stage ?? numbers[0];
    return [
      {
        label: "Mode",
        value: way.name,
        detail: "On the same side, tank against tank, or together until you lose.",
        adjustable: true,
        run(by) {
          const { mode, pack } = cycle(ways, way, by);
          Object.assign(plan, { mode: mode.id, pack, stage: undefined });
        },
      },
      seed !== undefined && seedItem(shell, seed, (typed) => plan.pack = endlessPack(typed).id),
      numbers.length > 1 && {
        label,
        detail,
        value: names.get(number) ?? `${number}`,
        adjustable: true,
        run: (by) => plan.stage = cycle(numbers, number, by),
      },
      mode.goal === "score" && optionItem(shell, plan.game, "difficulty"),
    ];
  };
}
