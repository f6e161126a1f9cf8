import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { browserPorts } from "../../../testing/store.ts";
import { DEFAULT_BINDINGS } from "../keys/bindings.ts";
import { parseSettings } from "./settings.ts";

Deno.test("a broken value costs only itself, and is named at its line", () => {
  const { settings, problems } = parseSettings(`{
    "Music": "3",
    "effects": 99,
    "options": { "castle": { "level": 4, "first": "green" } },
    "keys": [{ "up": "i", "fire": 7.5 }], // mine
  }`);
  assert.deepEqual([settings.music, settings.effects], [3, 8]);
  assert.deepEqual(settings.options.castle, { level: "4", colour: "black", first: "black" });
  assert.deepEqual([settings.keys[0].up, settings.keys[0].fire], ["KeyI", "Space"]);
  assert.deepEqual(problems.map(({ line, message }) => [line, message.split(" ")[0]]), [
    [3, "effects"],
    [4, "first"],
    [5, "fire"],
  ]);
});

Deno.test("each terminal's answers about pixel art are read by themselves", () => {
  const terminals = { WezTerm: { kitty: false, sixel: true }, Zellij: { sixel: 3 } };
  const { settings, problems } = parseSettings(JSON.stringify({ terminals }));
  assert.deepEqual(settings.terminals, { ...terminals, Zellij: {} });
  assert.equal(problems.length, 1);
  assert.equal(parseSettings('{"terminals": 3}').problems.length, 1);
});

Deno.test("keys that clash go back to their defaults, and swapped keys stay", () => {
  const clashing = parseSettings('{"keys": [{"up": "KeyP", "left": "KeyW"}]}');
  assert.deepEqual(clashing.settings.keys, DEFAULT_BINDINGS);
  assert.equal(clashing.problems.length, 2);
  const swapped = parseSettings('{"keys": [{"up": "KeyS", "down": "KeyW"}]}');
  assert.deepEqual([swapped.settings.keys[0].up, swapped.problems], ["KeyS", []]);
});

Deno.test("an option is remembered, and two copies keep each other's changes", async () => {
  using folder = tempFolder();
  const [first, second] = [startApp(folder), startApp(folder)];
  for (const [player, label] of [[first, "Music"], [second, "Who moves first"]]) {
    await player.go("/");
    await player.choose("Options");
    await player.choose(label, -1);
  }
  const third = startApp(folder);
  await third.go("/castle");
  assert.equal(third.view.play.message, "White to move.");
  assert.equal(folder.json("home/settings.json").music, 6);
});

Deno.test("a broken settings file is told of, left alone, and moved aside only for a change", async () => {
  for (const text of ['{"music": "loud"}', "{ not json"]) {
    using folder = tempFolder({ "home/settings.json": text });
    const player = startApp(folder);
    await player.go("/");
    assert.match(player.view.notices[0], /^settings\.json:1:\d+: /);
    assert.deepEqual(folder.list("home"), ["settings.json"]);
    await player.press("m");
    assert.equal(folder.json("home/settings.json").sound, false);
    assert.equal(folder.read(`home/${folder.list("home")[1]}`), text);
  }
});

Deno.test("a newer version's files stay where they are, so that updating finds them", async () => {
  const newer = '{"format": 99, "game": "invaders"}';
  using folder = tempFolder({ "home/settings.json": newer, "home/saves/invaders.json": newer });
  const player = startApp(folder);
  await player.go("/invaders");
  await player.press("m p s");
  assert.equal(
    player.view.notices.filter((it) => /newer Tricade; update to change/.test(it)).length,
    2,
  );
  assert.equal(
    folder.read("home/settings.json") + folder.read("home/saves/invaders.json"),
    newer + newer,
  );
});

Deno.test("a second window follows a change of settings, and Reset all undoes every one", async () => {
  using folder = tempFolder({ "home/settings.json": { music: 2, keys: [{ fire: "KeyF" }] } });
  const [first, terminal] = [startApp(folder), startApp(folder)];
  const tab = startApp(folder, { ports: browserPorts(folder) });
  for (const player of [first, terminal, tab]) await player.go("/options");
  await first.choose("Reset all");
  await first.press("y");
  await terminal.press("ArrowDown");
  await tab.send({ type: "stored" });
  for (const { app: { settings } } of [first, terminal, tab]) {
    assert.deepEqual([settings.music, settings.keys[0].fire], [7, "Space"]);
  }
});

Deno.test("a settings file with comments is backed up before it is first rewritten", async () => {
  using folder = tempFolder({ "home/settings.json": '{"music": 2} // for the night' });
  const player = startApp(folder);
  await player.go("/");
  await player.press("m m");
  assert.equal(folder.json("home/settings.json").music, 2);
  assert.match(folder.read("home/settings.bak.json"), /for the night/);
});

Deno.test("a key can be rebound, a clash is named, and the sidebar follows", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/battle-city");
  await player.press("p o");
  await player.choose("Keys");
  await player.choose("Player 1 up");
  await player.press("d");
  assert.match(player.text, /D is already player 1 right/);
  await player.press("m");
  assert.match(player.text, /M is kept for mute/);
  await player.press("e Escape Escape Escape");
  assert.equal(player.view.play.keys[0][0], "EASD or ↑←↓→");
  await player.press("e");
  assert.equal(player.view.play.scene.tanks.at(-1).facing, "up");

  await player.press("p o");
  await player.choose("Keys");
  await player.choose("Reset");
  assert.deepEqual(folder.json("home/settings.json").keys, DEFAULT_BINDINGS);
});

Deno.test("music and effects are silenced separately, and --mute isn't remembered", async () => {
  using folder = tempFolder({ "home/settings.json": '{"effects": 0}' });
  const player = startApp(folder);
  await player.go("/menu/castle");
  await player.press("ArrowDown");
  assert.ok(player.tune);
  assert.deepEqual(player.heard, []);

  const muted = startApp(folder, { flags: { mute: true } });
  await muted.go("/menu/castle");
  assert.equal(muted.tune, undefined);
  assert.equal(folder.read("home/settings.json"), '{"effects": 0}');
});

Deno.test("a misspelt or misplaced setting is named", () => {
  assert.deepEqual(
    parseSettings('{"musik": 3, "keys": {"fire": "KeyF"}}').problems.map((it) => it.message),
    [
      "unknown key musik; did you mean music?",
      'keys must be a list in [ ], not {"fire":"KeyF"}',
    ],
  );
});

Deno.test("a key's name is taken in any common spelling, and what is no key is refused", () => {
  const codes = { fire: "Spacebar", left: "Keyj", right: "numpad6", up: "Jump", down: "ShiftLeft" };
  const { settings: { keys: [keys] }, problems } = parseSettings(JSON.stringify({ keys: [codes] }));
  assert.deepEqual(Object.keys(codes).map((it) => keys[it]), [
    "Space",
    "KeyJ",
    "Numpad6",
    "KeyW",
    "KeyS",
  ]);
  assert.deepEqual(problems.map((it) => it.message.split(" must be a key")[0]), ["up", "down"]);
});

Deno.test("a misspelt key is named at any depth, and one given twice has its default", () => {
  const text = `{"music": 2, "music": 3, "initials": "ADA", "keys": [{"fier": "F"}],
    "options": {"battle-city": {"dificulty": "hard"}}}`;
  const { settings, problems } = parseSettings(text);
  assert.deepEqual([settings.music, settings.initials], [7, "ADA"]);
  assert.deepEqual(problems.map((it) => it.message), [
    "music is given twice, with different values",
    "unknown key fier; did you mean fire?",
    "unknown key dificulty; did you mean difficulty?",
  ]);
});

Deno.test("a key that another tab has just bound is refused, so neither binding is dropped", async () => {
  using folder = tempFolder();
  const tabs = [startApp(folder), startApp(folder)];
  for (const tab of tabs) await tab.go("/options/keys");
  await tabs[0].choose("Player 1 fire");
  await tabs[0].press("f");
  await tabs[1].choose("Player 1 up");
  await tabs[1].press("f");
  assert.match(tabs[1].view.menu.lines[0], /F is already player 1 fire/);
  await tabs[1].press("g");
  const { settings: { keys: [keys] }, problems } = parseSettings(folder.read("home/settings.json"));
  assert.deepEqual([keys.fire, keys.up, problems], ["KeyF", "KeyG", []]);
});
