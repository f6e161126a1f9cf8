/** Choosing among the stages reached, by their thumbnails. */
import { formatTicks } from "../../core/clock.ts";
import { cycle } from "../../core/grid.ts";
import { messageOf, plain } from "../../core/problem.ts";
import { type BattleCityState, parOf, type Stage } from "../../games/battle_city/mod.ts";
import { STAGE_MODES } from "../../games/battle_city/mode_list.ts";
import { canSteerTwo } from "../devices.ts";
import { stagesOf } from "../files/find_pack.ts";
import { openOverGameMenu, whileLoading } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { pagesOf } from "../menus/pages.ts";
import type { Game } from "../play/game.ts";
import { newGameScreen } from "../play/launch.ts";
import { CAMPAIGN, type Pack, type Stages } from "../ports.ts";
import type { Item } from "../screen.ts";
import { type Shell, whenReady } from "../shell.ts";
import { listStages, readStage, type StageEntry } from "./campaign.ts";
import { usesDebugStages } from "./debug.ts";
import { groundOf } from "./grounds.ts";
import { stageReached } from "./progress.ts";
import { drawStars, readStars, starsOf } from "./stars.ts";
import { thumbnailOf } from "./summary.ts";

/**
 * The last stage that the player may choose. A pack that `--levels` names is probably the player's
 * own work, so all its stages are open.
 */
export function lastOpenStage(shell: Shell, stages: Stages): number {
  const isOpen = stages === shell.ports.stages && stages.pack.id !== CAMPAIGN;
  return isOpen ? Infinity : stageReached(shell, stages.pack);
}

export function showPicker(shell: Shell, game: Game<BattleCityState>, pack: Pack): void {
  const { ports, flags } = shell;
  const stages = stagesOf(ports, pack);
  const debug = usesDebugStages(flags);
  const reached = debug ? Infinity : lastOpenStage(shell, stages);
  const stars = readStars(shell, pack.id);
  // A stage that was won stays open when its pack is reordered. The campaign's order never changes.
  const mayHaveMoved = pack.id !== CAMPAIGN && Object.keys(stars).length > 0;
  const isWon = (entry: StageEntry) =>
    readStage(stages, entry).then((it) => starsOf(stars, pack.id, it)?.won, () => false);

  async function load(): Promise<Choice> {
    const all = await listStages(stages, debug);
    const open = await Promise.all(
      all.map((it, index) => index === 0 || it.number <= reached || mayHaveMoved && isWon(it)),
    );
    const entries = all.filter((_, index) => open[index]);
    const first = reached === Infinity ? 0 : entries.length - 1;
    return { stages, entries, total: all.length, first };
  }
  whileLoading(shell, load, (choice) => pick(shell, game, choice));
}

interface Choice {
  stages: Stages;
  entries: StageEntry[];
  total: number;
  /** The index of the entry to start on. */
  first: number;
}

const idOf = (entry: StageEntry) => `stage ${entry.number}`;
const starsLegend = (par: string) => `Stars: win, lose no life, beat ${par}.`;

function pick(shell: Shell, game: Game<BattleCityState>, choice: Choice): void {
  const { stages, entries, total, first } = choice;
  const { pack } = stages;
  /** A stage, or why it can't be read. */
  const known = new Map<StageEntry, Stage | string>();
  const stars = usesDebugStages(shell.flags) ? {} : readStars(shell, pack.id);
  let mode = STAGE_MODES[0];
  const pages = pagesOf(() => entries, () => {
    menu.select!("Page");
    readPage();
  });

  // A browser shows every tile's detail at once, so it says what the stars are for only once.
  const hasLegend = Boolean(shell.ports.browser);
  function describePar(stage: Stage): string {
    const par = formatTicks(parOf(stage));
    return hasLegend ? `Par ${par}` : starsLegend(par);
  }

  function tile(entry: StageEntry): Item {
    const stage = known.get(entry) ?? "";
    const isArena = typeof stage !== "string" && stage.arena;
    const request = { mode: isArena ? "versus-computer" : mode.id, pack, stage: entry.number };
    const run = () => openOverGameMenu(shell, () => newGameScreen(shell, game, request));
    const id = idOf(entry);
    if (typeof stage === "string") {
      return { id, label: `${entry.number}`, detail: stage, picture: [], run };
    }
    const picture = thumbnailOf(stage.map, groundOf(stage));
    return {
      id,
      label: `${entry.number} ${plain(stage.stage_name)}`,
      value: isArena ? undefined : drawStars(starsOf(stars, pack.id, { ...entry, stage })),
      detail: isArena ? "An arena: play the computer." : describePar(stage),
      picture,
      run,
    };
  }

  /** Stages are read a page at a time, since a folder may hold hundreds. */
  function readPage() {
    for (const entry of pages.shown().filter((it) => !known.has(it))) {
      const keep = (value: Stage | string) => known.set(entry, value);
      const reading = readStage(stages, entry);
      whenReady(
        shell,
        menu,
        reading,
        ({ stage }) => keep(stage),
        (it) => keep(plain(messageOf(it))),
      );
    }
  }

  const switchMode = () => mode = cycle(STAGE_MODES, mode);
  const menu = showMenu(shell, () => ({
    title: `Stages: ${entries.length} of ${total} reached`,
    layout: "tiles",
    lines: hasLegend ? [starsLegend("par")] : [],
    items: [
      ...pages.shown().map(tile),
      pages.item(),
      canSteerTwo(shell.devices) && {
        label: "Players",
        value: mode.players === 1 ? "One" : "Two",
        adjustable: true,
        run: switchMode,
      },
      backItem(shell),
    ],
  }), { name: "stages", first: entries[first] && idOf(entries[first]) });
  pages.show(Math.max(0, first));
  readPage();
}
