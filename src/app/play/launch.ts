/** Makes a game's screen, for a new game or for a playthrough that has already been read. */
import { timelineAt } from "../../core/timeline.ts";
import { newId } from "../files/game_ids.ts";
import type { Playthrough } from "../files/playthrough.ts";
import { defaultMode, type GameId, GAMES } from "../games.ts";
import { say } from "../notices.ts";
import { stagesOf } from "../files/find_pack.ts";
import { onPackTerms, originOf } from "../files/generated_packs.ts";
import type { Pack } from "../ports.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { Game, Launch, Opening, Request, Setup } from "./game.ts";

export function setupFor(shell: Shell, id: GameId, asked: Request): Setup {
  const { ports, flags, settings, notices } = shell;
  const request = onPackTerms(id, asked);
  return {
    ...flags,
    ...request,
    mode: request.mode ?? defaultMode(id),
    seed: request.seed ?? flags.seed ?? ports.seed(),
    options: { ...settings.options[id], ...request.options },
    terminalSize: ports.terminal && ports.size(),
    stages: request.pack ? stagesOf(ports, request.pack) : ports.stages,
    warn: (message) => say(notices, message),
  };
}

/** The pack that a new game belongs to. A game with no stages has one only as a day's challenge. */
export function packFor(id: GameId, { stages: { pack } }: Pick<Setup, "stages">): Pack | undefined {
  return GAMES[id].staged || originOf(pack)?.date ? pack : undefined;
}

export async function newPlaythrough<State>(
  { ports }: Pick<Shell, "ports">,
  game: Game<State>,
  setup: Setup,
): Promise<Playthrough<State>> {
  return {
    id: newId(ports),
    pack: packFor(game.id, setup),
    marks: [],
    rival: setup.rival,
    timeline: timelineAt(game.rules, await game.begin(setup)),
    finished: false,
  };
}

export async function newGameScreen<State>(
  shell: Shell,
  game: Game<State>,
  request: Request,
  opening: Opening = "running",
): Promise<Screen> {
  const setup = setupFor(shell, game.id, request);
  const playthrough = await newPlaythrough(shell, game, setup);
  return openGame(shell, { game, playthrough, opening, request: { ...request, seed: setup.seed } });
}

function openGame<State>(shell: Shell, launch: Launch<State>): Screen {
  const optionsAtOpening = { ...shell.settings.options[launch.game.id] };
  return launch.game.screen(shell, { ...launch, optionsAtOpening });
}

export function resumedScreen<State>(
  shell: Shell,
  game: Game<State>,
  playthrough: Playthrough<State>,
): Screen {
  return openGame(shell, { game, playthrough, opening: "waiting" });
}
