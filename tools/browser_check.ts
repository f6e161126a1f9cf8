/**
 * Type-checks the site as the oldest browsers that it promises would see it. `deno check` can't,
 * because Deno's own types always bring in the newest JavaScript. The language is held to ES2023,
 * and each use of a web API is looked up in MDN's tables. TypeScript finds packages only in
 * `node_modules`, so this task alone has Deno make that folder.
 */
import { join, relative } from "node:path";
import type { CompatStatement, Identifier } from "@mdn/browser-compat-data";
import tables from "@mdn/browser-compat-data" with { type: "json" };
import ts from "typescript";
import { INSTALL } from "../src/disk/stage_folder.ts";
import { OLDEST_BROWSERS, SCRIPTS } from "../web/host/bundle.ts";

const BROWSERS = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };

/** Desktop Safari has no touch events, so the code that handles them never runs there. */
const NEVER_REACHED = /^Touch/;

const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: "preact",
  allowImportingTsExtensions: true,
  strict: true,
  noEmit: true,
};

/** The DOM's types link each API to its page at MDN, whose path is also its key in the tables. */
const MDN_LINK = /developer\.mozilla\.org\/docs\/Web\/API\/([\w/]+)/;

function entryOf(api: string): CompatStatement | undefined {
  const table: Identifier = api.startsWith("Intl/") ? tables.javascript.builtins : tables.api;
  return api.split("/").reduce((outer, key) => outer?.[key], table)?.__compat;
}

/** The web API that a name in the code stands for, such as `URL/canParse_static`. */
function apiOf(name: ts.Identifier, checker: ts.TypeChecker): string | undefined {
  const { parent } = name;
  const owner = ts.isBindingElement(parent)
    ? checker.getTypeAtLocation(parent.parent)
    : ts.isPropertyAccessExpression(parent) && parent.name === name
    ? checker.getTypeAtLocation(parent.expression).getNonNullableType()
    : undefined;
  // ES2023 includes parts of Intl that came late to Firefox.
  if (owner?.symbol?.name === "Intl") return `Intl/${name.text}`;
  const symbol = owner?.getProperty(name.text) ?? checker.getSymbolAtLocation(name);
  const [, linked] =
    MDN_LINK.exec(ts.displayPartsToString(symbol?.getDocumentationComment(checker))) ?? [];
  // A member that several interfaces share is linked to only one of them, such as `Request/body`.
  // So we prefer the entry of the interface that is really used, if the tables have one.
  const own = `${owner?.symbol?.name}/${name.text}`;
  return linked && entryOf(own) ? own : linked;
}

function browsersLacking(api: string): string[] {
  const support = entryOf(api)?.support;
  return Object.entries(BROWSERS).filter(([browser, oldest]) => {
    const statements = [support?.[browser as keyof typeof BROWSERS] ?? []].flat();
    return statements.length > 0 &&
      !statements.some((it) =>
        it.version_added && !it.prefix && !it.alternative_name && !it.flags &&
        parseFloat(it.version_added.replace("≤", "")) <= parseFloat(oldest) &&
        parseFloat(it.version_removed ?? "Infinity") > parseFloat(oldest)
      );
  }).map((browser) => browser.join(" "));
}

/** Whether a use is in the first branch of a test for it, as in `"share" in navigator ? … : …`. */
function isAskedForFirst(name: ts.Identifier): boolean {
  return ts.findAncestor(
    name,
    (node) =>
      node.parent && ts.isConditionalExpression(node.parent) && node.parent.whenTrue === node &&
      node.parent.condition.getText().startsWith(`"${name.text}" in `),
  ) !== undefined;
}

function placeOf(file: ts.SourceFile, position: number): string {
  const { line } = file.getLineAndCharacterOfPosition(position);
  return `${relative(INSTALL, file.fileName)}:${line + 1}`;
}

function missingWebApis(file: ts.SourceFile, checker: ts.TypeChecker): string[] {
  const faults: string[] = [];

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node)) return;
    if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
    const api = apiOf(node, checker);
    const lacking = api && !NEVER_REACHED.test(api) ? browsersLacking(api) : [];
    if (lacking.length === 0 || isAskedForFirst(node)) return;
    faults.push(`${placeOf(file, node.getStart())}: ${api} is not in ${lacking.join(" or ")}`);
  }

  visit(file);
  return faults;
}

/** A line for each fault in these programs and in the modules of ours that they import. */
export function browserFaults(paths: string[]): string[] {
  const program = ts.createProgram(paths, COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  return program.getSourceFiles().filter((file) => !file.isDeclarationFile).flatMap((file) => [
    ...program.getSemanticDiagnostics(file).map(({ start = 0, messageText }) =>
      `${placeOf(file, start)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`
    ),
    ...missingWebApis(file, checker),
  ]);
}

if (import.meta.main) {
  const faults = browserFaults(SCRIPTS.map((path) => join(INSTALL, path)));
  for (const fault of faults) console.error(fault);
  Deno.exit(faults.length > 0 ? 1 : 0);
}
