/** What menus need to know of each game before its own code has loaded. */
import { CHOICES } from "../../assets/choices.ts";
import { EMBLEMS } from "../../assets/icon.ts";
import type { Sprite } from "../../assets/palette.ts";
import type { Mode } from "../core/mode.ts";
import { MODE_LIST as BATTLE_CITY_MODES } from "../games/battle_city/mode_list.ts";
import { MODE_LIST as CASTLE_MODES } from "../games/castle/mode_list.ts";
import { MODE_LIST as INVADERS_MODES } from "../games/invaders/mode_list.ts";

export interface Option {
  label: string;
  /** Values as the settings file has them, each with its label. */
  choices: [value: string, label: string][];
  initial: string;
  /** Whether the game's own menu shows it too. */
  quick?: boolean;
}

export interface GameEntry {
  title: string;
  blurb: string;
  emblem: Sprite;
  /** The default first. */
  modes: Mode[];
  /** The modes that lead the game's menu, in its order, each with its picture. */
  leadingModes: Record<string, Sprite>;
  options: Record<string, Option>;
  /** Whether it is played in numbered stages. */
  staged?: boolean;
  /** The mode of its challenge in Today, if that challenge is an ordinary game from a set seed. */
  dailyMode?: string;
}

const SIDES: Option["choices"] = [["black", "Black"], ["white", "White"]];

const ENTRIES = {
  "battle-city": {
    title: "Battle City",
    blurb: "Guard the base, and bank your shots off mirrors.",
    emblem: EMBLEMS["battle-city"],
    modes: BATTLE_CITY_MODES,
    leadingModes: { solo: EMBLEMS["battle-city"], coop: CHOICES.coop, versus: CHOICES.versus },
    options: {
      difficulty: {
        label: "Difficulty",
        choices: [["easy", "Easy"], ["normal", "Normal"], ["hard", "Hard"]],
        initial: "normal",
        quick: true,
      },
    },
    staged: true,
    dailyMode: "solo",
  },
  invaders: {
    title: "Space Invaders",
    blurb: "Stop the fleet before it lands.",
    emblem: EMBLEMS.invaders,
    modes: INVADERS_MODES,
    leadingModes: { arcade: CHOICES.arcade, classic: EMBLEMS.invaders },
    options: {
      field: {
        label: "Classic field",
        choices: [
          ["auto", "Automatic"],
          ["60x30", "60×30, 25 aliens"],
          ["72x32", "72×32, 49 aliens"],
          ["86x38", "86×38, 81 aliens"],
          ["132x44", "132×44, 81 aliens"],
        ],
        initial: "auto",
      },
    },
    dailyMode: "arcade",
  },
  castle: {
    title: "Castle",
    blurb: "Slide along walls and take the enemy throne.",
    emblem: EMBLEMS.castle,
    modes: CASTLE_MODES,
    leadingModes: { "two-players": CHOICES.twoStones, "vs-computer": CHOICES.computer },
    options: {
      level: {
        label: "Computer's level",
        choices: ["Page", "Squire", "Knight", "Baron", "Monarch"]
          .map((name, index) => [`${index + 1}`, `${index + 1} ${name}`]),
        initial: "2",
        quick: true,
      },
      colour: { label: "Your colour", choices: SIDES, initial: "black", quick: true },
      first: { label: "Who moves first", choices: SIDES, initial: "black" },
    },
  },
} satisfies Record<string, GameEntry>;

/** Every table that has a row for each game is keyed by this, so the compiler lists them. */
export type GameId = keyof typeof ENTRIES;

export const GAMES: Record<GameId, GameEntry> = ENTRIES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];

const TITLES = GAME_IDS.map((id) => GAMES[id].title);

/** Such as "Battle City, Space Invaders and Castle". */
export const ALL_TITLES = `${TITLES.slice(0, -1).join(", ")} and ${TITLES.at(-1)}`;

export const ONLINE_GAMES = GAME_IDS.filter((id) => onlineModes(id).length > 0);

export function isGameId(name: string | undefined): name is GameId {
  return GAME_IDS.includes(name as GameId);
}

export function findMode(game: GameId, name: string | undefined): Mode | undefined {
  return GAMES[game].modes.find((mode) => mode.id === name);
}

export function isMode(game: GameId, name: string): boolean {
  return findMode(game, name) !== undefined;
}

export function isDuel(game: GameId, mode = defaultMode(game)): boolean {
  return findMode(game, mode)?.goal === "duel";
}

/** The modes that can be played online, the usual one first. */
export function onlineModes(game: GameId): Mode[] {
  return GAMES[game].modes.filter((mode) => mode.online);
}

export function isOnline(game: GameId, mode: string): boolean {
  return onlineModes(game).some((it) => it.id === mode);
}

/** A mode's name in a sentence. */
export function modeName(game: GameId, mode: string): string {
  return findMode(game, mode)?.name ?? mode;
}

export function defaultMode(game: GameId): string {
  return GAMES[game].modes[0].id;
}

export function defaultOptions(game: GameId): Record<string, string> {
  return Object.fromEntries(Object.entries(GAMES[game].options).map(([k, it]) => [k, it.initial]));
}
