import assert from "node:assert/strict";
import { tempFolder } from "../../../../testing/folder.ts";
import { humanAttempt } from "../../../games/battle_city/rating/mod.ts";
import { editorOn, stageWith } from "../testing.ts";

const EASY = stageWith("00044 10824 00044 00000 00000", { enemy_count: 1 });
/** The player is walled in, and the enemy faces the base across water. */
const HOPELESS = stageWith("14444 44444 38824 44444 44444");
/** The player has a way to the enemy, but it is far too long. */
const TOO_FAR = stageWith(
  [
    `1${"0".repeat(39)}`,
    `${"4".repeat(39)}0`,
    `3882${"0".repeat(36)}`,
    "4".repeat(40),
    "4".repeat(40),
  ].join(" "),
);

Deno.test("a rating compares the stage with the campaign, and offers a par", async () => {
  using folder = tempFolder();
  const editor = await editorOn(folder, EASY);
  await editor.press("w");
  const [verdict, normal, easy] = editor.view.menu.lines;
  assert.match(verdict, /^About as hard as stage [1-6] of the campaign\.$/);
  assert.match(
    `${normal} ${easy}`,
    /won 30 of 30 tries, in about \d s\..* On Easy it won 30 of 30/,
  );
  const [, par] = editor.view.menu.items[1].label.match(/^Set Par to (\d+ s)$/);
  await editor.press("p Escape");
  assert.ok(editor.view.play.message.startsWith(verdict));
  await editor.press("k");
  assert.deepEqual([editor.item("Par").value, editor.thinkers[0].ended], [par, true]);
});

Deno.test("a lost try is marked on the map, and can be watched to its end", async () => {
  using folder = tempFolder();
  const editor = await editorOn(folder, HOPELESS);
  await editor.press("w");
  assert.match(editor.view.menu.lines.join(), /^Harder than any.*lost 30 with the base destroyed/);
  await editor.choose("Watch a lost try");
  await editor.until("The enemy destroyed the base", 11);
  await editor.press("g q");
  await editor.choose("Can it be won?");
  await editor.until("Perhaps not");
  await editor.press("Escape Escape");
  const marks = () => editor.view.play.scene.drafting.losses;
  assert.deepEqual(marks(), [{ x: 3, y: 2, kind: "base", count: 30 }]);
  await editor.press("ArrowRight");
  assert.equal(editor.view.play.message, "The base was shot from here 30 times.");
  await editor.press("a");
  await editor.drag([3, 2], [3, 2]);
  assert.equal(editor.view.play.message, "The base was shot from here 30 times.");
  await editor.press("w m Escape");
  assert.deepEqual([marks(), folder.list()], [[], []]);
});

Deno.test("a rating is not claimed for a stage that has changed, until that is undone", async () => {
  using folder = tempFolder();
  const editor = await editorOn(folder, EASY);
  await editor.press("w Escape Space");
  assert.match(editor.view.play.message, /^No problems/);
  await editor.press("u");
  assert.match(editor.view.play.message, /^About as hard/);
});

Deno.test("a mark gives way to what is drawn on its cell, until that is undone", async () => {
  using folder = tempFolder();
  const editor = await editorOn(folder, HOPELESS);
  await editor.press("w Escape ArrowRight Space");
  assert.deepEqual(editor.view.play.scene.drafting.losses, []);
  await editor.press("u");
  assert.equal(editor.view.play.scene.drafting.losses.length, 1);
});

Deno.test("an early answer says that it is early, and the buttons keep their places", async () => {
  using folder = tempFolder();
  const ask = ({ trial }) =>
    trial.seed > 5 ? new Promise(() => {}) : Promise.resolve(humanAttempt(trial));
  const editor = await editorOn(folder, TOO_FAR, { startThinker: () => ({ ask, end() {} }) });
  await editor.press("w");
  const { lines, items } = editor.view.menu;
  assert.match(lines.join(" "), /^So far, harder than any.* won 0 of 5 tries.* Trying it: 8%$/);
  assert.deepEqual(
    items.map((it) => [it.label, Boolean(it.disabled)]),
    [["Watch a lost try", false], ["Set Par", true], ["Marks on the map", false], ["Back", false]],
  );
  await editor.press("Escape");
  assert.equal(editor.view.play.message, "Rated in part. o marks a shot at the base.");
});
