/** The commands and their flags. These names are public: scripts rely on them. */

/** Each flag's value, as help shows it (none for a switch), and what it does. */
export const FLAGS = {
  levels: ["PATH", "play this pack (a folder or one file), or this one stage file"],
  stage: ["N", "start at this stage of Battle City"],
  mode: ["M", "one of the game's modes"],
  difficulty: ["D", "easy, normal or hard, for Battle City"],
  endless: ["", "play Battle City's generated stages until it is lost; --seed chooses them"],
  daily: ["DATE", "play the challenge of a day such as 2026-01-31, or of today"],
  load: ["FILE", "go on from this save"],
  seed: ["N", "seed the random numbers, from 0 to 4294967295"],
  seeds: ["N", "how many games to play on each difficulty; 30 by default"],
  field: ["WxH", "the field of classic Invaders, from 60x30 to 132x44"],
  record: ["FILE", "write a replay"],
  save: ["FILE", "write a save of the final state"],
  ticks: ["N", "stop after this many more ticks (Castle: moves)"],
  bot: ["FILE", "let this bot play: a JavaScript or TypeScript module, or any executable"],
  against: ["WHO", "a bot's opponent: a bot's file, 1 to 5 in Castle, easy to hard in versus"],
  colour: ["SIDE", "a Castle bot's side: black (the default) or white"],
  player: ["N", "a bot's side in versus: 1 (the default) or 2"],
  all: ["", "play every stage of the pack, each as a new game, and print a table"],
  whole: ["", "go on through every stage or wave, to the end of the game"],
  games: ["N", "how many games each pair plays, or each bot if it plays alone; 16 by default"],
  jobs: ["N", "how many games to play at once; by default, one for each core"],
  debug: ["", "debug mode"],
  mute: ["", "no sound in this run"],
  ascii: ["", "draw with ASCII characters only"],
  graphics: ["HOW", "auto, kitty, sixel or text: how to draw the games"],
  out: ["DIR", "the folder to write to; for a site, dist by default"],
  count: ["N", "how many stages; 10 by default"],
  port: ["N", "the port to listen on; 8000 or the next free one by default"],
  listen: ["ADDRESS", "the address of this machine to listen on"],
  url: ["URL", "the address at which players reach this server, through its proxy"],
  site: ["URL", "the site that the link opens; without it, the link is a bare code"],
  relay: ["URL", "play online through the `tricade serve` at this address"],
  position: ["P", "start from this position"],
  moves: ['"M M"', "play these moves first"],
  depth: ["N", "how many moves to look ahead"],
  ms: ["N", "how long to think, in milliseconds"],
  json: ["", "print one JSON value"],
} as const;

export type Flag = keyof typeof FLAGS;

export interface Command {
  /** As help shows them. */
  operands: string;
  /** The fewest and the most operands. */
  count: [number, number];
  summary: string;
  flags: Flag[];
  /** For a flag that has a meaning of its own in this command, in the form of `FLAGS`. */
  meanings?: Partial<Record<Flag, readonly [string, string]>>;
}

const GAME_FLAGS: Flag[] = [
  "levels",
  "stage",
  "mode",
  "difficulty",
  "endless",
  "daily",
  "load",
  "seed",
  "field",
  "record",
];
export const BOT_FLAGS: Flag[] = ["bot", "against", "colour", "player"];

export const COMMANDS = {
  tui: {
    operands: "[GAME]",
    count: [0, 1],
    summary: "play in this terminal (the default)",
    flags: [
      ...GAME_FLAGS,
      ...BOT_FLAGS,
      "debug",
      "mute",
      "ascii",
      "graphics",
      "listen",
      "port",
      "relay",
    ],
  },
  host: {
    operands: "GAME",
    count: [1, 1],
    summary: "invite a friend to Battle City or Castle, with a link",
    flags: [
      "listen",
      "port",
      "relay",
      "levels",
      "stage",
      "mode",
      "seed",
      "mute",
      "ascii",
      "graphics",
    ],
  },
  join: {
    operands: "LINK",
    count: [1, 1],
    summary: "open a friend's invitation, or any other link of Tricade's, in this terminal",
    flags: ["mute", "ascii", "graphics"],
  },
  build: {
    operands: "",
    count: [0, 0],
    summary: "write the static site",
    flags: ["out", "levels", "relay"],
  },
  serve: {
    operands: "",
    count: [0, 0],
    summary: "serve the site and a relay; on this machine alone, unless --listen is given",
    flags: ["port", "levels", "listen", "url"],
  },
  check: {
    operands: "PATH...",
    count: [1, Infinity],
    summary: "find the problems in stages, saves and Tricade's other files, or in folders",
    flags: ["json"],
  },
  import: {
    operands: "PATH...",
    count: [1, Infinity],
    summary: "turn other programs' Battle City stages into a pack",
    flags: ["out", "json"],
  },
  generate: {
    operands: "",
    count: [0, 0],
    summary: "write the stages of a seed of Endless as a pack",
    flags: ["seed", "count", "out", "json"],
  },
  rate: {
    operands: "PATH",
    count: [1, 1],
    summary: "say how hard a stage is, or each stage of a pack",
    flags: ["seeds", "json"],
  },
  games: { operands: "", count: [0, 0], summary: "list the stored games", flags: ["json"] },
  backup: {
    operands: "FILE",
    count: [1, 1],
    summary: "write all games, scores, stages and settings as one file",
    flags: ["json"],
  },
  restore: {
    operands: "FILE",
    count: [1, 1],
    summary: "add what a backup holds to what is stored here",
    flags: ["json"],
  },
  edit: {
    operands: "PATH",
    count: [1, 1],
    summary: "draw a stage, or edit a pack",
    flags: ["mute", "ascii", "graphics"],
  },
  replay: {
    operands: "FILE|LINK",
    count: [1, 1],
    summary: "watch a replay, or open a challenge; with --json, only print how it ends",
    flags: ["json", "mute", "ascii", "graphics"],
  },
  share: {
    operands: "REPLAY",
    count: [1, 1],
    summary: "turn an action game's replay into a challenge link",
    flags: ["site", "json"],
  },
  autoplay: {
    operands: "GAME",
    // `--all` can stand for the game.
    count: [0, 1],
    summary: "let the computer or a bot play one stage, wave or game, with no screen",
    flags: [...GAME_FLAGS, ...BOT_FLAGS, "all", "whole", "ticks", "save", "json"],
  },
  match: {
    operands: "GAME",
    // `--mode` can stand for the game.
    count: [0, 1],
    summary: "hold a contest between bots and the computer's levels, and rank them",
    flags: [
      "bot",
      "mode",
      "games",
      "ms",
      "jobs",
      "record",
      "json",
      "levels",
      "stage",
      "difficulty",
      "seed",
      "field",
      "ticks",
    ],
    meanings: {
      bot: ["WHO", "once for each player: a bot's file, or 1 to 5, easy to hard, or computer"],
      ms: ["N", "a bot's time for a turn; 1000 in Castle and otherwise 200, by default"],
      record: ["DIR", "write the results and every replay into this new folder, as a site"],
      ticks: ["N", "the most ticks in a game (Castle: moves); half an hour's by default"],
    },
  },
  castle: {
    operands: "moves|perft|best|puzzles|review",
    count: [1, 1],
    summary: "Castle's legal moves, their count, the best one, its puzzles, or a game's review",
    flags: ["position", "moves", "load", "depth", "ms", "json"],
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
