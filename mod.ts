/**
 * Tricade: Battle City, Space Invaders and Castle. Imported, this module is the library; run, it is
 * the `tricade` command.
 *
 * @module
 */

if (import.meta.main) {
  const { main } = await import("./src/cli/main.ts");
  const status = await main(Deno.args, {
    tui: async () => (await import("./tui/mod.ts")).play,
    edit: async () => (await import("./tui/mod.ts")).edit,
    replay: async ({ flags }) =>
      flags.json === undefined
        ? (await import("./tui/mod.ts")).watch
        : (await import("./src/cli/replay.ts")).run,
    build: async () => (await import("./web/host/build.ts")).run,
    serve: async () => (await import("./web/host/serve.ts")).run,
    check: async () => (await import("./src/cli/check.ts")).run,
    autoplay: async () => (await import("./src/cli/autoplay.ts")).run,
    castle: async () => (await import("./src/cli/castle.ts")).run,
  });
  Deno.exit(status);
}
