/** Bundles the site's scripts and styles with esbuild, into few files named by their content. */
import { basename } from "node:path";
import * as esbuild from "esbuild";
import { INSTALL } from "../../src/disk/stage_folder.ts";
import { chunks, FIRST_GAME, MAIN } from "./chunks.ts";
import type { Files } from "./files.ts";
import { packages } from "./packages.ts";

const STYLE = "web/site/styles/site.css";
const WORKER = "web/site/worker.ts";
const SERVICE_WORKER = "web/site/service_worker.ts";
/** The folder of the files that are named by their content. */
export const ASSETS = "assets";

/** Each of the site's programs. */
export const SCRIPTS = [MAIN, WORKER, SERVICE_WORKER];
/** The oldest browsers that the site runs in, named as both esbuild and MDN name them. */
export const OLDEST_BROWSERS = { chrome: "117", firefox: "121", safari: "16.5" };
export const TARGET = ["es2023", ...Object.entries(OLDEST_BROWSERS).map((it) => it.join(""))];

const OPTIONS = {
  absWorkingDir: INSTALL,
  outdir: ASSETS,
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: TARGET,
  // These browsers all nest CSS rules that start with `&`, as ours do.
  supported: { nesting: true },
  loader: { ".ttf": "file" },
  jsx: "automatic",
  jsxImportSource: "preact",
  write: false,
  metafile: true,
  logLevel: "silent",
} satisfies esbuild.BuildOptions;

export interface Bundle {
  files: Files;
  /** The paths in `files` that the page names. */
  script: string;
  style: string;
  font: string;
  /** The few bytes that name the scripts of the first game on the menu. */
  firstGame: string;
  worker: string;
}

function split(entryPoints: string[], ...plugins: esbuild.Plugin[]) {
  return esbuild.build({
    ...OPTIONS,
    splitting: true,
    entryPoints,
    plugins: [...plugins, packages],
  });
}

export async function bundle(): Promise<Bundle> {
  const results = await Promise.all([split([MAIN, STYLE], chunks), split([WORKER])]);
  const outputs = results.flatMap((result) => Object.entries(result.metafile.outputs));
  // The page loads the chunk that holds `main` itself, and not the entry that only imports it.
  const holding = (source: string) => outputs.find(([, { inputs }]) => source in inputs)![0];
  const files = results.flatMap((result) => result.outputFiles)
    .map(({ path, contents }) => [`${ASSETS}/${basename(path)}`, contents] as const);
  return {
    files: new Map(files),
    script: holding(MAIN),
    style: holding(STYLE),
    font: outputs.find(([path]) => path.endsWith(".ttf"))![0],
    firstGame: outputs.find(([, { entryPoint }]) => entryPoint === FIRST_GAME)![0],
    worker: holding(WORKER),
  };
}

export async function bundleServiceWorker(
  build: { id: string; script: string; files: string[] },
): Promise<Uint8Array> {
  const entryPoints = [SERVICE_WORKER];
  const define = { BUILD: JSON.stringify(build) };
  return (await esbuild.build({ ...OPTIONS, format: "iife", entryPoints, define })).outputFiles[0]
    .contents;
}

/** Ends the child process that esbuild keeps running between builds. */
export const stopBundler: () => Promise<void> = esbuild.stop;
