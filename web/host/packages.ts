/** Finds npm packages for esbuild. Once Tricade is installed it has no `node_modules` to look in. */
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

/**
 * jsonc-parser's own entry ties its reader to its writer, which only the editor needs. Everything
 * else gets this one. The query makes the parser a copy, with none of the editor's parts in it.
 */
const JSONC_READER = `
  export { createScanner } from "./impl/scanner.js";
  export { getNodeValue, parseTree } from "./impl/parser.js?reader";
`;

/** Deno resolves a package only once it has been imported. */
async function fileOf(specifier: string): Promise<string> {
  await import(specifier);
  return fileURLToPath(import.meta.resolve(specifier));
}

export const packages: Plugin = {
  name: "packages",
  setup(build) {
    build.onResolve({ filter: /^(preact|valibot)\b/ }, async ({ path }) => (
      { path: await fileOf(path), sideEffects: path.startsWith("preact") }
    ));
    build.onResolve({ filter: /^jsonc-parser$/ }, ({ resolveDir }) => (
      { namespace: "jsonc", path: basename(resolveDir) === "editor" ? "whole" : "reader" }
    ));
    build.onLoad({ filter: /./, namespace: "jsonc" }, async ({ path }) => ({
      contents: path === "whole" ? 'export * from "./main.js";' : JSONC_READER,
      // Deno is given the UMD build, which throws in a bundle.
      resolveDir: dirname(await fileOf("jsonc-parser")).replace(/umd$/, "esm"),
    }));
  },
};
