/** Bundles the site's scripts and styles with esbuild, into few files named by their content. */
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { INSTALL } from "../../src/disk/stage_folder.ts";

const SITE = join(INSTALL, "web", "site");
const MAIN = join(SITE, "main.tsx");
const ASSETS = "assets";

/** Once Tricade is installed there is no `node_modules` for esbuild to look in, but Deno knows. */
const packages: esbuild.Plugin = {
  name: "packages",
  setup(build) {
    build.onResolve({ filter: /^(preact|valibot|jsonc-parser)\b/ }, async ({ path }) => {
      await import(path);
      // Deno is given jsonc-parser's UMD build, which throws in a bundle.
      const file = fileURLToPath(import.meta.resolve(path)).replace(/lib([\\/])umd/, "lib$1esm");
      return { path: file, sideEffects: path.startsWith("preact") };
    });
  },
};

/**
 * esbuild makes a chunk for each set of entries that share a module, and requests are the site's
 * tighter budget. So a game's screen and view become one entry, its pack, and every entry imports
 * all that has loaded before it: a pack imports `main`, and the editor imports its game's pack.
 */
const packs: esbuild.Plugin = {
  name: "packs",
  setup(build) {
    const imports = (...paths: string[]) =>
      paths.map((it) => `export * from ${JSON.stringify(it)};`).join("\n");
    const partsOf = (
      game: string,
    ) => [MAIN, join(INSTALL, "src", "app", game, "mod.ts"), join(SITE, "views", `${game}.tsx`)];

    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const file = relative(INSTALL, join(resolveDir, path)).replaceAll("\\", "/");
      const [, folder, view] =
        file.match(/^src\/app\/(?!editor)(\w+)\/mod|^web\/site\/views\/(\w+)/) ?? [];
      return folder ?? view
        ? { namespace: "pack", path: folder ?? view }
        : { namespace: "extra", path: file };
    });
    build.onLoad({ filter: /./, namespace: "pack" }, ({ path }) => (
      { contents: imports(...partsOf(path)), resolveDir: INSTALL }
    ));
    build.onLoad({ filter: /./, namespace: "extra" }, ({ path }) => {
      const game = path.match(/^src\/games\/(\w+)/)?.[1] ?? "battle_city";
      const loaded = partsOf(game).map((it) => `import ${JSON.stringify(it)};`).join("\n");
      return { contents: `${loaded}\n${imports(join(INSTALL, path))}`, resolveDir: INSTALL };
    });
  },
};

const OPTIONS = {
  absWorkingDir: INSTALL,
  outdir: ASSETS,
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["es2023", "chrome112", "firefox117", "safari16.5"],
  jsx: "automatic",
  jsxImportSource: "preact",
  write: false,
  metafile: true,
  logLevel: "silent",
} satisfies esbuild.BuildOptions;

export interface Bundle {
  /** By their paths in the site. */
  files: Map<string, Uint8Array>;
  script: string;
  style: string;
  worker: string;
}

export async function bundle(): Promise<Bundle> {
  const worker = join(SITE, "worker.ts");
  const style = join(SITE, "styles", "site.css");
  const results = await Promise.all([
    esbuild.build({
      ...OPTIONS,
      splitting: true,
      entryPoints: [MAIN, style],
      plugins: [packs, packages],
    }),
    esbuild.build({ ...OPTIONS, splitting: true, entryPoints: [worker], plugins: [packages] }),
  ]);
  const outputs = results.flatMap((result) => Object.entries(result.metafile.outputs));
  // The page loads the chunk that holds `main` itself, and not the entry that only imports it.
  const holding = (source: string) =>
    outputs.find(([, { inputs }]) =>
      Object.keys(inputs).some((it) => join(INSTALL, it) === source)
    )![0];
  const files = results.flatMap((result) => result.outputFiles)
    .map(({ path, contents }) => [`${ASSETS}/${basename(path)}`, contents] as const);
  return {
    files: new Map(files),
    script: holding(MAIN),
    style: holding(style),
    worker: holding(worker),
  };
}

export async function bundleServiceWorker(
  build: { id: string; files: string[] },
): Promise<Uint8Array> {
  const entryPoints = [join(SITE, "service_worker.ts")];
  const define = { BUILD: JSON.stringify(build) };
  return (await esbuild.build({ ...OPTIONS, format: "iife", entryPoints, define })).outputFiles[0]
    .contents;
}

/** Ends esbuild's own process. */
export const stopBundler: () => Promise<void> = esbuild.stop;
