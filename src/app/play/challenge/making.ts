/** Turns a game into a challenge code, and into the message and link that are shared. */
import { branchAt } from "../../../core/compare.ts";
import { formatDate } from "../../../core/date.ts";
import { type Input, parseInputs } from "../../../core/input.ts";
import { seedOf } from "../../../core/random.ts";
import { hashState, type Mark } from "../../../core/save.ts";
import { strokesOf } from "../../../core/strokes.ts";
import { playLogged, type Timeline } from "../../../core/timeline.ts";
import type { PackPorts } from "../../files/find_pack.ts";
import { originOf } from "../../files/generated_packs.ts";
import { GAMES } from "../../games.ts";
import type { JobRunner } from "../../menus/loading.ts";
import { CAMPAIGN, type Pack } from "../../ports.ts";
import { challengeRoute } from "../address.ts";
import type { ChallengeRules, Game } from "../game.ts";
import { type Challenge, makeCode, MAX_LINK_LENGTH, MAX_TICKS, readCode } from "./code.ts";
import { checkOf, playChallenge, type Played, setupOf } from "./playback.ts";
import { describeChallenge } from "./words.ts";

/** A game to share. */
export interface Shared<State> {
  timeline: Timeline<State>;
  marks: Mark[];
  pack?: Pack;
}

export interface Message {
  /** A link, or with no site to point to, the bare code. */
  link: string;
  /** What to send: a line about the game, and then the link. */
  text: string;
}

/** Its message says why a game fits in no link. */
export class Unlinkable extends Error {}

const TOO_LONG = `This game is too long for a link of ${MAX_LINK_LENGTH} characters`;
const NOT_FROM_KEYS = "A link holds only a game's start and its keys, and this game was edited, " +
  "or went on from a save";

/** The inputs that counted, the ticks at which the cheat was used, and the state after the last. */
function* keysIn<State>(timeline: Timeline<State>, { cheat }: ChallengeRules<State>) {
  const again = { ...branchAt(timeline, 0), log: timeline.log };
  const inputs: (readonly Input[])[] = [];
  const cheats: number[] = [];
  const last = timeline.log.slice(0, timeline.position).findLastIndex((it) =>
    typeof it === "string"
  );
  while (again.position <= last) {
    const turn = again.log[again.position];
    const isInPlay = again.rules.standing(again.state).outcome === "unfinished";
    if (typeof turn === "string" && isInPlay) inputs.push(parseInputs(turn));
    if (typeof turn !== "string" && turn.command === cheat?.command) cheats.push(inputs.length);
    playLogged(again);
    yield again.position / timeline.position;
  }
  return { inputs, cheats, end: again.state };
}

/**
 * Makes a game's challenge code. It then plays the code back, to check that it gives the same game.
 */
async function codeFor<State>(
  ports: PackPorts,
  game: Game<State>,
  { timeline, marks, pack = { id: CAMPAIGN } }: Shared<State>,
  runJob: JobRunner,
): Promise<{ code: string; played: Played<State> }> {
  const { rules } = game;
  const links = await game.loadChallengeRules?.();
  if (!links) {
    throw new Error(
      `Only an action game has a challenge link, and this is ${GAMES[game.id].title}`,
    );
  }
  if (timeline.position > MAX_TICKS) throw new Unlinkable(TOO_LONG);
  const [start] = timeline.keyframes;
  const { inputs, cheats, end } = await runJob(keysIn(timeline, links));
  const stages = links.stagesIn?.(timeline);
  const challenge: Challenge = {
    game: game.id,
    rules: rules.version,
    mode: game.modeOf(start),
    options: game.optionsOf(start),
    seed: 0,
    players: inputs.reduce((most, it) => Math.max(most, it.length), 1),
    ticks: inputs.length,
    stage: stages?.[0][0],
    marks: marks.length > 0 ? marks : undefined,
    cheats: cheats.length > 0 ? cheats : undefined,
    strokes: strokesOf(inputs),
    check: checkOf(rules, end),
  };
  const named = { ...challenge, pack: originOf(pack) && pack.id };
  const whole = { ...challenge, stages, title: pack.title };
  // Everyone has the campaign and the generator, so a link normally just names them. If that
  // doesn't play back, as with an earlier release's campaign, the link carries the stages.
  const isEveryones = pack.id === CAMPAIGN || originOf(pack);
  for (const it of stages ? isEveryones ? [named, whole] : [whole] : [named]) {
    try {
      const fromZero = await game.begin(setupOf(ports, it));
      const seed = originOf(pack)?.seed ?? seedOf(links.diceOf(start), links.diceOf(fromZero));
      const code = await makeCode({ ...it, seed });
      if (code.length > MAX_LINK_LENGTH) throw new Unlinkable(TOO_LONG);
      const played = await playChallenge(ports, game, await readCode(code), runJob);
      if (hashState(rules, played.timeline.state) === hashState(rules, end)) {
        return { code, played };
      }
    } catch (error) {
      if (error instanceof Unlinkable) throw error;
    }
  }
  throw new Unlinkable(NOT_FROM_KEYS);
}

/** `day` is when it was played. `site` is the address that a link opens, if there is one. */
export async function makeMessage<State>(
  ports: PackPorts,
  game: Game<State>,
  shared: Shared<State>,
  { day, site, runJob }: { day: string; site?: string; runJob: JobRunner },
): Promise<Message> {
  const { code, played } = await codeFor(ports, game, shared, runJob);
  const link = site ? `${site}#${challengeRoute(code)}` : code;
  if (link.length > MAX_LINK_LENGTH) throw new Unlinkable(TOO_LONG);
  const { title, score } = await describeChallenge(game, played);
  const dated = originOf(shared.pack)?.date ? title : `${title}, ${formatDate(day)}`;
  const how = site ? "" : 'Give this code to Import, in Your games, or to "tricade replay":\n';
  return { link, text: `Tricade ${dated}: ${score}\n${how}${link}` };
}
