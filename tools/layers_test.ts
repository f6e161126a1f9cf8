import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tempFolder } from "../testing/folder.ts";
import plugin from "./layers.ts";

const lint = (file, code) =>
  Deno.lint.runPlugin(plugin, join(import.meta.dirname, "..", file), code).map((it) => it.message);

Deno.test("imports point one way", () => {
  const cases = [
    ["src/core/a.ts", 'import "../app/app.ts";', "src/core may not import src/app"],
    ["src/games/castle/a.ts", 'export * from "../invaders/mod.ts";', "no game may import another"],
    ["src/app/a.ts", 'await import("../disk/files.ts");', "src/app may not import src/disk"],
    ["src/app/a.ts", 'import "preact";', "src/app may not import preact"],
    ["web/site/a.ts", 'import "node:path";', "web/site may not import node:path"],
    ["web/site/a.ts", 'import "../../src/cli/main.ts";', "web/site may not import src/cli"],
    ["tui/a.ts", 'import "../web/site/site.ts";', "tui may not import web/site"],
  ];
  for (const [file, code, message] of cases) assert.deepEqual(lint(file, code), [message]);
  assert.deepEqual(
    lint("src/app/a.ts", 'import "../games/castle/mod.ts"; import "../../assets/tunes.ts";'),
    [],
  );
});

Deno.test("inside the app they do too, for types and late imports as well, with no circle", () => {
  const cases = [
    ["a.ts", 'import type { A } from "./play/game.ts";', "in the app, shared may not import play"],
    ["menus/a.ts", 'import("../routes/mod.ts");', "in the app, menus may not import routes"],
    ["castle/a.ts", 'import "../invaders/mod.ts";', "in the app, castle may not import invaders"],
    ["routes/a.ts", 'import "../app.ts";', "in the app, routes may not import app.ts"],
    ["play/launch.ts", 'import "./pause.ts";', "src/app/play/pause.ts imports this file in turn"],
  ];
  for (const [file, code, message] of cases) {
    assert.deepEqual(lint(`src/app/${file}`, code), [message]);
  }
});

Deno.test("no layer has a circle of imports", () => {
  assert.deepEqual(lint("tui/views/castle.ts", 'import type { A } from "./scenes.ts";'), [
    "tui/views/scenes.ts imports this file in turn",
  ]);
});

Deno.test("a circle is seen to come and go while the plugin stays loaded, as in an editor", async () => {
  using folder = tempFolder({ "src/games/castle/b.ts": "" });
  const source = Deno.readTextFileSync(join(import.meta.dirname, "layers.ts"));
  const { default: copy } = await import(pathToFileURL(folder.write("tools/layers.ts", source)));
  const faults = ["", 'import "./a.ts";', ""].map((text) => {
    folder.write("src/games/castle/b.ts", text);
    return Deno.lint.runPlugin(copy, folder.at("src/games/castle/a.ts"), 'import "./b.ts";').length;
  });
  assert.deepEqual(faults, [0, 1, 0]);
});

Deno.test("the inner layers are pure, outside their tests", () => {
  for (
    const code of ["Deno.exit()", "new Date()", "Math.random()", "setTimeout(f)", "f({ document })"]
  ) {
    assert.ok(lint("src/games/castle/a.ts", code).length > 0, code);
    assert.deepEqual([...lint("src/games/castle/a_test.ts", code), ...lint("tui/a.ts", code)], []);
  }
  assert.deepEqual(lint("src/app/a.ts", "f({ window: it.document })"), []);
});
