/** Finds npm packages for esbuild. They are in Deno's cache, and there is no `node_modules`. */
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
// Only the site uses Preact. Without this import, `deno install` would leave it out, and the first
// build would need the network.
import "preact";

const PACKAGE_NAME = /^[\w@][^:]*$/;

/** The editor has its own copy of jsonc-parser, so that the code for changing JSON loads with it. */
const COPY = "editor-copy";

/** jsonc-parser's own entry has tables of names that can't be shaken out, and that nothing reads. */
const READER = {
  namespace: "json-reader",
  contents: `export { createScanner } from "./impl/scanner.js";
    export { getNodeValue, parseTree } from "./impl/parser.js";`,
};

export const packages: Plugin = {
  name: "packages",
  setup(build) {
    build.onResolve({ filter: PACKAGE_NAME }, async ({ kind, path: name, resolveDir }) => {
      if (kind === "entry-point") return undefined;
      // Deno resolves a package only once it has been imported.
      await import(name);
      // Deno resolves jsonc-parser to its UMD build, which throws when it is bundled.
      const path = fileURLToPath(import.meta.resolve(name).replace("/lib/umd/", "/lib/esm/"));
      if (name !== "jsonc-parser") return { path, sideEffects: name.startsWith("preact") };
      const namespace = basename(resolveDir) === "editor" ? COPY : READER.namespace;
      return { path, namespace, sideEffects: false };
    });
    build.onLoad({ filter: /./, namespace: READER.namespace }, ({ path }) => (
      { contents: READER.contents, resolveDir: dirname(path) }
    ));
    build.onResolve({ filter: /^\./, namespace: COPY }, ({ path, importer }) => (
      { path: join(dirname(importer), `${path}.js`), namespace: COPY, sideEffects: false }
    ));
    build.onLoad({ filter: /./, namespace: COPY }, async ({ path }) => (
      { contents: await Deno.readTextFile(path) }
    ));
  },
};
