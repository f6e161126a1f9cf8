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

const GAME_FOLDERS = GAME_IDS.map((game) => game.replaceAll("-", "_"));

/** The name that esbuild gives to the entry of the first game on the menu. */
export const FIRST_GAME = `game:${GAME_FOLDERS[0]}`;

/** The two modules that start a game, which share a script. */
function modulesOf(folder: string): string[] {
  return [`src/app/${folder}/mod.ts`, `web/site/views/${folder}.tsx`];
}

/** Versus needs all of these, so they share a script too. */
const VERSUS = [
  "src/app/packs/versus_menu.ts",
  "src/games/battle_city/versus/our_arenas.ts",
  "src/games/battle_city/versus/computer/mod.ts",
];

/** The folder of the game that a file belongs to. The editor, packs and restoring need Battle City. */
function gameOf(file: string): string | undefined {
  if (/^src\/app\/(editor|packs|restore)\//.test(file)) return "battle_city";
  return GAME_FOLDERS.find((folder) => file.includes(`/${folder}`));
}

function wrapper(imported: string[], exported: string[]) {
  const lines = [
    ...[MAIN, ...imported].map((file) => `import "./${file}";`),
    ...exported.map((file) => `export * from "./${file}";`),
  ];
  return { contents: lines.join("\n"), resolveDir: INSTALL };
}

export const chunks: Plugin = {
  name: "chunks",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const file = relative(INSTALL, join(resolveDir, path)).replaceAll("\\", "/");
      const game = gameOf(file);
      if (game && modulesOf(game).includes(file)) return { namespace: "game", path: game };
      return { namespace: "extra", path: VERSUS.includes(file) ? VERSUS[0] : file };
    });
    build.onLoad({ filter: /./, namespace: "game" }, ({ path }) => wrapper([], modulesOf(path)));
    build.onLoad({ filter: /./, namespace: "extra" }, ({ path }) => {
      const game = gameOf(path);
      return wrapper(game ? modulesOf(game) : [], path === VERSUS[0] ? VERSUS : [path]);
    });
  },
};
