/**
 * The packs that the generator makes: a run of Endless, and a day's challenge. A pack's id holds the
 * generator's version and the seed or the date, so the id alone is enough to play it again.
 */
import { formatDate, isDate } from "../../core/date.ts";
import { MAX_SEED, roll } from "../../core/random.ts";
import { defaultMode, defaultOptions, type GameId, GAMES } from "../games.ts";
import type { Pack, Ports, Stages } from "../ports.ts";

/** Every run of Endless shares this pack's score table. */
export const ENDLESS: Pack = { id: "endless-1", title: "Endless" };
const DAILY = "daily-1";

/** A day's challenge is this many stages of Battle City, or waves of Invaders. */
export const DAILY_LENGTH = 3;
/**
 * A day's challenge starts at this stage of a run, so that its last stage has the run's first boss.
 */
const DAILY_FIRST_STAGE = 3;
/**
 * A pack is a list of stages, so Endless has a last stage. Its enemies reach their top speed long
 * before that.
 */
export const ENDLESS_LENGTH = 999;

/** What a generated pack is made from. The seed is that of the stages and of the game's own dice. */
export interface Origin {
  seed: number;
  /** Set for a day's challenge. */
  date?: string;
}

/** A fresh seed that is short enough to read out to a friend. */
export function shortSeed({ seed }: Pick<Ports, "seed">): number {
  return seed() % 1_000_000;
}

export function endlessPack(seed: number): Pack {
  return { id: `${ENDLESS.id}-${seed}`, title: `Endless, seed ${seed}` };
}

export function dailyPack(date: string): Pack {
  const title = `Challenge of ${formatDate(date)}`;
  return {
    id: `${DAILY}-${date}`,
    title,
    ending: `That was the challenge of ${formatDate(date)}.`,
  };
}

/** The seed and date of a generated pack. Undefined for any other pack. */
export function originOf(pack: Pick<Pack, "id"> | undefined): Origin | undefined {
  const [, kind, rest] = pack?.id.match(/^(\w+-\d+)-(.+)$/) ?? [];
  if (kind === DAILY && isDate(rest)) {
    return { seed: roll({ random: Number(rest.replaceAll("-", "")) }, MAX_SEED), date: rest };
  }
  const isSeed = /^(0|[1-9]\d*)$/.test(rest) && Number(rest) <= MAX_SEED;
  return kind === ENDLESS.id && isSeed ? { seed: Number(rest) } : undefined;
}

/** Whether a pack is a run of Endless, or the table that all runs share. */
export function isEndless(pack: Pack | undefined): boolean {
  const origin = originOf(pack);
  return origin ? !origin.date : pack?.id === ENDLESS.id;
}

/** Whether an id is a generated pack's that only a later version of Tricade could make. */
export function isFromNewerGenerator({ id }: Pack): boolean {
  return Number(id.match(/^(?:endless|daily)-(\d+)-[\d-]+$/)?.[1]) > 1;
}

/** The app reaches the generator only through this, so that the site has it as one late script. */
export function loadGenerator() {
  return import("../../games/battle_city/generator/mod.ts");
}

/** The stages of a generated pack. Undefined for any other pack. */
export function generatedStages(pack: Pick<Pack, "id">): Stages | undefined {
  const origin = originOf(pack);
  if (!origin) return undefined;
  const { seed, date } = origin;
  const length = date ? DAILY_LENGTH : ENDLESS_LENGTH;
  return {
    pack: date ? dailyPack(date) : endlessPack(seed),
    isOrdered: true,
    live: false,
    list: () => Promise.resolve(Array.from({ length }, (_, index) => `${index + 1}`)),
    async read(path) {
      const { generateStage, makeStage } = await loadGenerator();
      const level = Number(path);
      const stage = generateStage(seed, date ? DAILY_FIRST_STAGE + level - 1 : level);
      return makeStage({ ...stage, level });
    },
  };
}

/** The part of a request for a new game that a generated pack decides. */
interface Terms {
  pack?: Pack;
  mode?: string;
  seed?: number;
  stage?: number;
  retry?: number;
  options?: Record<string, string>;
}

/**
 * Overrides a request with whatever its generated pack fixes. A day's challenge must be the same
 * for everyone, from its first stage.
 */
export function onPackTerms<T extends Terms>(game: GameId, request: T): T {
  const origin = originOf(request.pack);
  if (!origin) return request;
  const { seed, date } = origin;
  if (!date) {
    const mode = GAMES[game].modes.find((it) => it.id === request.mode && it.goal === "score");
    return { ...request, seed, mode: mode?.id };
  }
  const mode = GAMES[game].dailyMode ?? defaultMode(game);
  const options = defaultOptions(game);
  return { ...request, seed, mode, options, stage: undefined, retry: undefined };
}
