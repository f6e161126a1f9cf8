/**
 * Decides which scripts the site is cut into. Left alone, esbuild makes a chunk for each set of
 * entries that share a module, and a game would take some twenty requests. So the scripts form
 * three tiers, and each imports the whole of those before it, which leaves no other sets:
 *
 * 1. `main`: the menus, and all that two games share.
 * 2. A game's pack: its rules, its screen, its view and its styles.
 * 3. An extra, such as a computer player or the editor, which comes after its game's pack if it has one.
 */
import { join, relative } from "node:path";
import { type Metafile, type Plugin, transform } from "esbuild";
import { statOf } from "../../src/disk/files.ts";
import { INSTALL } from "../../src/disk/stage_folder.ts";

/** Like every path here, from the root of the install. */
export const MAIN = "web/site/main.tsx";

/** The game whose stages the editor draws. */
const EDITED_GAME = "battle_city";

const packOf = (game: string) => [`src/app/${game}/mod.ts`, `web/site/views/${game}.tsx`];

const isGame = (part: string) => Boolean(statOf(join(INSTALL, "src", "games", part)));

/** What a lazily imported file belongs to: a game's folder name, or another folder of the app. */
function partOf(file: string): string {
  return file.match(/^(?:src\/app|src\/games|web\/site\/views)\/(\w+)/)![1];
}

/** A script that applies the part's own styles, if it has any. That takes no request. */
async function styling(part: string): Promise<string> {
  const path = join(INSTALL, "web", "site", "styles", "lazy", `${part}.css`);
  if (!statOf(path)) return "";
  const { code } = await transform(await Deno.readTextFile(path), { loader: "css", minify: true });
  return `
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(code)});
    document.adoptedStyleSheets.push(sheet);
  `;
}

function lines(statement: string, files: string[]): string {
  return files.map((file) => `${statement} ${JSON.stringify(join(INSTALL, file))};\n`).join("");
}

/** A module that exports some files, after `main` and any others that have loaded before it. */
function tier(before: string[], exported: string[], style: string) {
  const imports = lines("import", [MAIN, ...before]);
  return { contents: imports + lines("export * from", exported) + style, resolveDir: INSTALL };
}

async function pack(game: string) {
  return tier([], packOf(game), await styling(game));
}

async function extra(file: string) {
  const part = partOf(file);
  if (part === "editor") return tier(packOf(EDITED_GAME), [file], await styling(part));
  return tier(isGame(part) ? packOf(part) : [], [file], "");
}

/** The sources outside `main` that more than one pack needs. Each would cost a request. */
export function sharedIn({ outputs }: Metafile): string[] {
  const packed = Object.values(outputs).filter((it) => it.entryPoint?.startsWith("pack:"));
  const needed = packed.flatMap((it) => it.imports).map((it) => it.path);
  return [...new Set(needed.filter((chunk, index) => needed.indexOf(chunk) < index))]
    .map((chunk) => Object.keys(outputs[chunk].inputs))
    .filter((sources) => !sources.includes(MAIN))
    .flat();
}

/** `shared` goes into `main`. It is what `sharedIn` found in a trial build. */
export function packs(shared: string[]): Plugin {
  return {
    name: "packs",
    setup(build) {
      build.onLoad({ filter: /[\\/]site[\\/]main\.tsx$/ }, async ({ path }) => (
        { contents: lines("import", shared) + await Deno.readTextFile(path), loader: "tsx" }
      ));
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const file = relative(INSTALL, join(resolveDir, path)).replaceAll("\\", "/");
        const part = partOf(file);
        return isGame(part) && packOf(part).includes(file)
          ? { namespace: "pack", path: part }
          : { namespace: "extra", path: file };
      });
      build.onLoad({ filter: /./, namespace: "pack" }, ({ path }) => pack(path));
      build.onLoad({ filter: /./, namespace: "extra" }, ({ path }) => extra(path));
    },
  };
}
