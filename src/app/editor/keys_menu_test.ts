import assert from "node:assert/strict";
import { tempFolder } from "../../../testing/folder.ts";
import { newStageText } from "./stage_text.ts";
import { editorOn, stageWith } from "./testing.ts";

const ROWS = "100052 000005 000000 000000 000000";
const WAVES = { waves: [{ kinds: ["fast"], count: 8, pickups: ["gun"] }] };

async function settings(folder, keys) {
  const editor = await editorOn(folder, stageWith(ROWS, keys));
  await editor.press("k");
  return editor;
}

Deno.test("each setting shows what the stage will do", async () => {
  using folder = tempFolder();
  for (
    const [keys, shown] of [
      [{}, { "Pickups": "none", "Pickup every": "never", "Par": "36 s", "Spawn every": "3 s" }],
      [{ spawn_every: 100, powerup_req: null }, {
        "Spawn every": "1.67 s",
        "Extra life by": "never",
      }],
      [{ ...WAVES, enemy_count: null }, { "Enemies": "8" }],
      [{ pickup_every: 2 }, { "Pickups": "6 of 6 kinds", "Pickup every": "2" }],
      [{ pickups: ["Gun"] }, { "Pickups": "1 of 6 kinds", "Pickup every": "4" }],
      [{ pickups: ["gun"], pickup_every: 9 }, { "Pickups": "none" }],
      [WAVES, { "Pickups": "by waves", "Mix of enemies": "by waves" }],
      [{ forest_warning: "True" }, { "Forest warning": "on" }],
      [{ stage_name: {}, tutorial: {}, waves: [{ count: {} }] }, { "Name": "{}", "Tip": "none" }],
    ]
  ) {
    const editor = await settings(folder, keys);
    for (const label in shown) assert.equal(editor.item(label).value, shown[label], label);
  }
});

Deno.test("taking the last kind of pickup away stops the marking too", async () => {
  using folder = tempFolder();
  const editor = await settings(folder, { pickups: ["gun"], pickup_every: 2 });
  await editor.choose("Pickups");
  await editor.press("ArrowLeft Escape");
  assert.deepEqual([editor.item("Pickups").value, editor.item("Pickup every").value], [
    "none",
    "never",
  ]);
});

Deno.test("resetting a mix that waves replace clears its warning", async () => {
  using folder = tempFolder();
  const editor = await settings(folder, { ...WAVES, enemies: { fast: 1 } });
  assert.match(editor.view.menu.lines[0], /Reset the mix/);
  for (const label of ["Mix of enemies", "Reset", "Back"]) await editor.choose(label);
  assert.deepEqual(editor.view.menu.lines, []);
});

Deno.test("shrinking the map says what it cuts off, and only then", async () => {
  using folder = tempFolder();
  const editor = await settings(folder);
  await editor.choose("Height", -1);
  await editor.choose("Width", 1);
  await editor.choose("Width", -1);
  assert.deepEqual(editor.view.notices, []);
  await editor.choose("Width", -1);
  assert.deepEqual(editor.view.notices, ["Width 5 cuts off 1 Spawn, 1 Brick."]);
  assert.equal(editor.item("Width").detail, "Cut off: 1 Spawn, 1 Brick.");
  await editor.choose("Width", 1);
  assert.match(editor.rows(), /^100052 000005 /);
  assert.equal(editor.item("Width").detail, "Changes the right edge.");
});

Deno.test("Arena takes the enemies out of a stage, says what it lacks, and puts them back", async () => {
  using folder = tempFolder();
  const editor = await settings(folder, WAVES);
  await editor.choose("Arena");
  assert.deepEqual([editor.item("Enemies"), editor.item("Pickups").value], [
    undefined,
    "4 of 6 kinds",
  ]);
  assert.match(editor.view.menu.lines[0], /^Error: An arena needs two Starts, .* It has 1\./);
  await editor.choose("Arena");
  assert.deepEqual([editor.item("Enemies").value, editor.item("Mix of enemies").value], [
    "8",
    "by waves",
  ]);
});

Deno.test("a new stage becomes a fair arena and back, but a map that was drawn on stays", async () => {
  using folder = tempFolder();
  const editor = await editorOn(folder, newStageText());
  async function switchArena() {
    await editor.press("k");
    await editor.choose("Arena");
    await editor.press("Escape");
    return editor.rows();
  }
  const first = editor.rows();
  await switchArena();
  assert.equal(editor.view.play.message, "No problems.");
  assert.equal(await switchArena(), first);
  await editor.press("Space");
  const drawn = editor.rows();
  assert.equal(await switchArena(), drawn);
});

Deno.test("a time is typed in seconds, in any usual way, and a wrong one is told in seconds", async () => {
  using folder = tempFolder();
  const editor = await settings(folder);
  const type = async (label, text) => {
    await editor.choose(label);
    await editor.send({ type: "text", text });
    await editor.choose("OK");
    return editor.item(label).value;
  };
  for (
    const [text, shown] of [["1:30", "90 s"], ["2,5", "2.5 s"], ["40 s", "40 s"], ["", "36 s"]]
  ) {
    assert.equal(await type("Par", text), shown);
  }
  for (const text of ["100", "soon"]) {
    await type("Spawn every", text);
    assert.deepEqual(editor.view.menu.lines, [
      "Error: Spawn every must be a time from 0.02 s to 60 s.",
    ]);
  }
});

Deno.test("a tank that a file's count cuts off is told of, and comes once it is chosen", async () => {
  using folder = tempFolder();
  const waves = [{ kinds: ["regular", "regular", "fast", "ram"], count: 3 }];
  const editor = await settings(folder, { waves, enemy_count: 3 });
  assert.match(editor.view.menu.lines[0], /Wave 1's ram never comes/);
  for (const label of ["Waves", "Wave 1", "Tanks", "Ram", "Back"]) await editor.choose(label);
  assert.deepEqual(
    [editor.item("Tanks").value, editor.item("Drops").value, editor.view.menu.lines],
    [
      "regular ×2, fast, ram",
      "nothing",
      [],
    ],
  );
});
