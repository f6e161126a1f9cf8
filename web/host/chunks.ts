/**
 * Keeps the number of scripts low. esbuild makes one for each set of dynamic imports that share a
 * module, so starting a game would take some twenty requests. Here each dynamic import also imports
 * all that has been loaded before it, which leaves few such sets.
 */
import { join, relative } from "node:path";
import type { Plugin } from "esbuild";
import { GAME_IDS } from "../../src/app/games.ts";
import { INSTALL } from "../../src/disk/stage_folder.ts";

/** The module that the page loads. Like every path here, it is from the root of the install. */
export const MAIN = "web/site/main.tsx";

/**
 * What more than one game needs, and the page itself doesn't. It goes in the page's script, or else
 * each set of games that share a module would cost a request.
 */
const SHARED = [
  "assets/tunes.ts",
  "src/app/play/action_game.ts",
  "src/app/play/blast_shape.ts",
  "src/app/play/effects.ts",
  "src/app/play/keys_driver.ts",
  "src/app/play/presenter.ts",
  "src/app/play/stats.ts",
  "src/app/words.ts",
  "src/core/copy.ts",
  "src/core/stride.ts",
  "web/site/views/pixel_canvas.tsx",
];

const GAME_FOLDERS = GAME_IDS.map((game) => game.replaceAll("-", "_"));

/** The name that esbuild gives to the entry of the first game on the menu. */
export const FIRST_GAME = `game:${GAME_FOLDERS[0]}`;

/** The two modules that start a game, which share a script. */
function modulesOf(folder: string): string[] {
  return [`src/app/${folder}/mod.ts`, `web/site/views/${folder}.tsx`];
}

/** The modules of each group share a script too, since they have most of their code in common. */
const GROUPS = [
  [
    "src/app/packs/versus_menu.ts",
    "src/games/battle_city/versus/our_arenas.ts",
    "src/games/battle_city/versus/computer/mod.ts",
  ],
  [
    "src/app/castle/learn/puzzle.ts",
    "src/app/castle/learn/puzzles_menu.ts",
    "src/app/castle/study/mod.ts",
  ],
];

function groupOf(file: string): string[] {
  return GROUPS.find((group) => group.includes(file)) ?? [file];
}

/** The folders of the games whose code a file needs. */
function gamesOf(file: string): string[] {
  if (file.startsWith("src/app/restore/")) return ["battle_city", "castle"];
  if (/^src\/app\/(editor|packs)\//.test(file)) return ["battle_city"];
  return GAME_FOLDERS.filter((folder) => file.includes(`/${folder}`));
}

function wrapper(imported: string[], exported: string[]) {
  const lines = [
    ...[...SHARED, MAIN, ...imported].map((file) => `import "./${file}";`),
    ...exported.map((file) => `export * from "./${file}";`),
  ];
  return { contents: lines.join("\n"), resolveDir: INSTALL };
}

export const chunks: Plugin = {
  name: "chunks",
  setup(build) {
    build.onResolve(
      { filter: /\.tsx$/ },
      ({ kind, path }) => kind === "entry-point" ? { namespace: "page", path } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "page" }, () => wrapper([], []));
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const file = relative(INSTALL, join(resolveDir, path)).replaceAll("\\", "/");
      const game = GAME_FOLDERS.find((folder) => modulesOf(folder).includes(file));
      if (game) return { namespace: "game", path: game };
      return { namespace: "extra", path: groupOf(file)[0] };
    });
    build.onLoad({ filter: /./, namespace: "game" }, ({ path }) => wrapper([], modulesOf(path)));
    build.onLoad(
      { filter: /./, namespace: "extra" },
      ({ path }) => wrapper(gamesOf(path).flatMap(modulesOf), groupOf(path)),
    );
  },
};
