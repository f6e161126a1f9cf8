/** The lint plugin that holds the layers: imports point one way, and the inner layers are pure. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const ROOT = join(import.meta.dirname!, "..");

const GAME = ["src/core"];
const APP = [...GAME, "src/games", "src/audio", "src/online"];
const DISK = [...APP, "src/app"];

/** What each folder may import, besides itself and `assets`. */
const MAY_IMPORT: Record<string, string[]> = {
  "assets": [],
  "src/core": [],
  "src/audio": GAME,
  "src/games": GAME,
  "src/online": GAME,
  "src/app": APP,
  "src/disk": DISK,
  "src/cli": [...DISK, "src/disk"],
  "tui": [...DISK, "src/disk", "src/cli", "web/host"],
  "web/host": [...DISK, "src/disk", "src/cli"],
  "web/site": DISK,
};

/**
 * The tiers of the app's parts, from the bottom up. A part may import itself and the parts of lower
 * tiers, but no other part of its own tier. "shared" is the files at the top of `src/app`.
 */
const APP_TIERS = [
  ["shared"],
  ["keys"],
  ["files"],
  ["menus"],
  ["play"],
  readdirSync(join(ROOT, "src/games")),
  ["editor", "online"],
  ["packs", "today"],
  ["restore"],
  ["routes"],
  ["app.ts", "thinker.ts"],
];

const PURE = ["assets", "src/core", "src/audio", "src/games", "src/online", "src/app"];
const PURE_PACKAGES = ["valibot", "jsonc-parser", "fflate", "uqr", "@noble/hashes"];
const WORLD = new Set(
  `Deno process Date performance crypto fetch console globalThis self window document navigator
  location localStorage Worker setTimeout setInterval requestAnimationFrame`.split(/\s+/),
);
const EXEMPT = /_(test|bench)\.tsx?$|\/(e2e|testing)[/.]/;

const fromRoot = (path: string) => relative(ROOT, path).replaceAll(sep, "/");
const layerOf = (file: string) => Object.keys(MAY_IMPORT).find((it) => file.startsWith(`${it}/`));
const gameOf = (file: string) => file.match(/^src\/games\/([^/]+)\//)?.[1];

/** A file's part of the app, and that part's tier. A folder that has no tier has -1. */
function appPartOf(file: string): { part: string; tier: number } {
  const [name, ...inside] = file.slice("src/app/".length).split("/");
  const part = inside.length > 0 || APP_TIERS.flat().includes(name) ? name : "shared";
  return { part, tier: APP_TIERS.findIndex((tier) => tier.includes(part)) };
}

/** A file's layer, or its part if it is in the app. */
function groupOf(file: string): string | undefined {
  const layer = layerOf(file);
  return layer === "src/app" ? appPartOf(file).part : layer;
}

/**
 * The files that a file imports, including by `import type` and `import()`. Nothing is cached,
 * because an editor's language server keeps this plugin loaded while the files change.
 */
function importsOf(file: string): string[] {
  const text = existsSync(join(ROOT, file)) ? readFileSync(join(ROOT, file), "utf8") : "";
  const specifiers = [...text.matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map((it) => it[1]);
  return specifiers.map((it) => fromRoot(join(ROOT, dirname(file), it)));
}

/**
 * Whether a chain of imports leads from one file to another. To save time it stays in the group of
 * `to`: a circle through two groups has an import that points the wrong way, which is reported anyway.
 */
function leadsTo(from: string, to: string): boolean {
  const group = groupOf(to);
  const reached = new Set([from]);
  for (const file of reached) {
    if (groupOf(file) === group) importsOf(file).forEach((it) => reached.add(it));
  }
  return reached.has(to);
}

function appImportFault(file: string, target: string): string | undefined {
  const own = appPartOf(file);
  const other = appPartOf(target);
  if (own.part === other.part || (other.tier >= 0 && other.tier < own.tier)) return undefined;
  return `in the app, ${own.part} may not import ${other.part}`;
}

function importFault(file: string, layer: string, specifier: string): string | undefined {
  if (!specifier.startsWith(".")) {
    const allowed = PURE.includes(layer)
      ? PURE_PACKAGES.some((it) => `${specifier}/`.startsWith(`${it}/`))
      : layer !== "web/site" || !specifier.startsWith("node:");
    return allowed ? undefined : `${layer} may not import ${specifier}`;
  }
  const target = fromRoot(join(ROOT, dirname(file), specifier));
  if (gameOf(file) && gameOf(target) && gameOf(file) !== gameOf(target)) {
    return "no game may import another";
  }
  const other = layerOf(target) ?? target;
  if (other === layer) {
    const fault = layer === "src/app" ? appImportFault(file, target) : undefined;
    return fault ?? (leadsTo(target, file) ? `${target} imports this file in turn` : undefined);
  }
  const allowed = ["assets", "deno.json", ...MAY_IMPORT[layer]].includes(other);
  return allowed ? undefined : `${layer} may not import ${other}`;
}

/** Whether an identifier stands for a variable, and not for the name of a property. */
function isVariable(node: Deno.lint.Identifier): boolean {
  const { parent } = node;
  if (parent.type === "MemberExpression") return parent.object === node || parent.computed;
  if (parent.type === "Property") return parent.value === node;
  return !("key" in parent && parent.key === node);
}

const plugin: Deno.lint.Plugin = {
  name: "layers",
  rules: {
    "one-way": {
      create(context) {
        const file = fromRoot(context.filename);
        const layer = layerOf(file);
        if (!layer || EXEMPT.test(file)) return {};
        const check = ({ source }: { source: Deno.lint.Node | null }) => {
          if (source?.type !== "Literal") return;
          const message = importFault(file, layer, String(source.value));
          if (message) context.report({ node: source, message });
        };
        return {
          ImportDeclaration: check,
          ImportExpression: check,
          ExportNamedDeclaration: check,
          ExportAllDeclaration: check,
        };
      },
    },
    "pure": {
      create(context) {
        const file = fromRoot(context.filename);
        if (!PURE.includes(layerOf(file) ?? "") || EXEMPT.test(file)) return {};
        const refuse = (node: Deno.lint.Node, name: string) =>
          context.report({ node, message: `${name} is not pure; take it through a port` });
        return {
          Identifier(node) {
            if (WORLD.has(node.name) && isVariable(node)) refuse(node, node.name);
          },
          MemberExpression(node) {
            if (context.sourceCode.getText(node) === "Math.random") refuse(node, "Math.random");
          },
        };
      },
    },
  },
};

export default plugin;
