/**
 * Tricade: Battle City, Space Invaders and Castle. Imported, this module is the library; run, it is
 * the `tricade` command.
 *
 * @module
 */

/** Battle City: parse a stage, start a game, step it, save and load it. */
export * as battleCity from "./src/games/battle_city/library.ts";
/** Castle: list, play and search moves, save and load a game. */
export * as castle from "./src/games/castle/library.ts";
/** Space Invaders: start a game, step it, save and load it. */
export * as invaders from "./src/games/invaders/library.ts";

if (import.meta.main) {
  const { main } = await import("./src/cli/main.ts");
  const status = await main(Deno.args, {
    tui: async () => (await import("./tui/mod.ts")).play,
    edit: async () => (await import("./tui/mod.ts")).edit,
    host: async () => (await import("./tui/online.ts")).host,
    join: async () => (await import("./tui/online.ts")).join,
    replay: async ({ flags }) =>
      flags.json === undefined
        ? (await import("./tui/mod.ts")).watch
        : (await import("./src/cli/replay.ts")).run,
    share: async () => (await import("./src/cli/share.ts")).run,
    build: async () => (await import("./web/host/build.ts")).run,
    serve: async () => (await import("./web/host/serve.ts")).run,
    check: async () => (await import("./src/cli/check.ts")).run,
    games: async () => (await import("./src/cli/games.ts")).run,
    backup: async () => (await import("./src/cli/backup.ts")).runBackup,
    restore: async () => (await import("./src/cli/backup.ts")).runRestore,
    import: async () => (await import("./src/cli/import.ts")).run,
    generate: async () => (await import("./src/cli/generate.ts")).run,
    rate: async () => (await import("./src/cli/rate.ts")).run,
    autoplay: async () => (await import("./src/cli/autoplay.ts")).run,
    match: async ({ flags }) =>
      flags.record === undefined
        ? (await import("./src/cli/match/mod.ts")).run
        : (await import("./web/host/results.ts")).run,
    castle: async () => (await import("./src/cli/castle.ts")).run,
  });
  Deno.exit(status);
}
