/**
 * Writes `lib/`, the library as JavaScript with its types, for the npm package. npm runs it when it
 * packs the checkout or installs it from git.
 */
import { rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import config from "../deno.json" with { type: "json" };
import { namesIn, statOf } from "../src/disk/files.ts";
import { INSTALL } from "../src/disk/stage_folder.ts";
import { packages } from "../web/host/packages.ts";

const OUT = join(INSTALL, "lib");

/** The source of each of the module's exports, by the name of its files in `lib/`. */
const ENTRIES = Object.fromEntries(
  Object.entries(config.exports).map((
    [name, source],
  ) => [name === "." ? "mod" : basename(name), join(INSTALL, source)]),
);

/**
 * Our dependencies are bundled into the scripts, because jsonc-parser as published breaks when it
 * is bundled for Node.
 */
async function writeScripts(): Promise<void> {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: INSTALL,
    entryPoints: ENTRIES,
    outdir: OUT,
    chunkNames: "chunk-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2023",
    charset: "utf8",
    // This drops the command, and with it Deno and the front ends.
    define: { "import.meta.main": "false" },
    minifySyntax: true,
    plugins: [packages],
    metafile: true,
    write: false,
  });
  await esbuild.stop();
  // esbuild names each source in a comment, and those of packages are paths on this machine.
  for (const { path, text } of outputFiles) {
    Deno.writeTextFileSync(path, text.replace(/^\/\/ (\.\.|\w:)\/.*\n/gm, ""));
  }
  writeLicences(Object.keys(metafile.inputs).map((file) => resolve(INSTALL, file)));
}

/** The licence of each package that one of `files` belongs to. */
function writeLicences(files: string[]): void {
  const folders = new Set(files.map(packageOf));
  folders.delete(INSTALL);
  const notices = [...folders].map((folder) => {
    const read = (name: string) => Deno.readTextFileSync(join(folder, name));
    const { name, version } = JSON.parse(read("package.json"));
    const licence = namesIn(folder).find((it) => /^licen[cs]e/i.test(it))!;
    return `# ${name} ${version}\n\n${read(licence).trim()}\n`;
  });
  Deno.writeTextFileSync(join(OUT, "LICENSES.md"), notices.join("\n"));
}

function packageOf(path: string): string {
  return statOf(join(path, "package.json")) ? path : packageOf(dirname(path));
}

/** Only what the exports reach is kept, so a user's compiler needs no other package's types. */
async function writeTypes(): Promise<void> {
  const compilerOptions = {
    strict: true,
    types: [],
    lib: ["lib.es2023.d.ts"],
    noCheck: true,
    allowImportingTsExtensions: true,
    // Importing TypeScript here is also what makes the plugin take our version of it.
    target: ts.ScriptTarget.ES2023,
  };
  const { mod, ...games } = ENTRIES;
  const bundle = await rollup({
    input: games,
    external: ["valibot"],
    treeshake: { moduleSideEffects: false },
    plugins: [dts({ compilerOptions })],
  });
  await bundle.write({
    dir: OUT,
    entryFileNames: "[name].d.ts",
    chunkFileNames: "chunk-[hash].d.ts",
  });
  // The plugin writes a namespace's types as if they were values, so `mod.ts` keeps its re-exports.
  let { outputText } = ts.transpileDeclaration(Deno.readTextFileSync(mod), {});
  for (const [name, source] of Object.entries(config.exports)) {
    outputText = outputText.replace(`"${source}"`, `"${name}.js"`);
  }
  Deno.writeTextFileSync(join(OUT, "mod.d.ts"), outputText);
}

rmSync(OUT, { recursive: true, force: true });
Deno.mkdirSync(OUT);
await Promise.all([writeScripts(), writeTypes()]);
