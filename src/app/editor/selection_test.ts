import assert from "node:assert/strict";
import { tempFolder } from "../../../testing/folder.ts";
import { editorOn, stageWith } from "./testing.ts";

const ROWS = "45000 89000 00000 00009 10002";

function selectionTest(name, test) {
  Deno.test(name, async () => {
    using folder = tempFolder();
    const editor = await editorOn(folder, stageWith(ROWS));
    await editor.press("a");
    await editor.drag([1, 1], [0, 0]);
    await test(editor);
  });
}

const selectionOf = (editor) => editor.view.play.scene.drafting.selection;

selectionTest("a dragged selection stops at the edge, and uncovers what it hid", async (editor) => {
  await editor.drag([0, 0], [9, 2]);
  assert.equal(editor.rows(), "00000 00000 00045 00089 10002");
  await editor.drag([4, 3], [2, 3]);
  assert.equal(editor.rows(), "00000 00000 04500 08909 10002");
  await editor.press("u u");
  assert.deepEqual([editor.rows(), selectionOf(editor)], [ROWS, undefined]);
  await editor.press("ctrl+shift+Z");
  assert.equal(editor.rows(), "00000 00000 00045 00089 10002");
});

selectionTest("keys mark and move a rectangle, and Esc puts it back", async (editor) => {
  await editor.press("Escape Space ArrowDown Space Space ArrowRight ArrowRight");
  assert.equal(editor.rows(), "05400 09800 00000 00009 10002");
  await editor.press("Escape");
  assert.equal(editor.rows(), ROWS);
  await editor.press("ArrowLeft Space ArrowLeft Space Space ArrowDown Space b");
  assert.equal(editor.rows(), "45000 00000 89000 00009 10002");
});

selectionTest("a paste can be cancelled until it is put down", async (editor) => {
  await editor.press("d b p ArrowRight p Escape");
  assert.equal(editor.rows(), ROWS);
  await editor.press("ctrl+v ArrowRight Space b");
  assert.equal(editor.rows(), "45450 89890 00000 00009 10002");
});

selectionTest("a pointer holds a paste where it lands, or brings it there", async (editor) => {
  await editor.press("x p");
  await editor.drag([1, 1], [2, 1]);
  await editor.press("p");
  await editor.click(0, 2);
  assert.equal(editor.rows(), "04500 08900 45000 89009 10002");
});

selectionTest("Delete erases the selection, and a tap on it lets go", async (editor) => {
  await editor.click(0, 1);
  await editor.press("Delete");
  assert.equal(editor.rows(), ROWS);
  await editor.drag([0, 0], [0, 1]);
  await editor.press("Delete");
  assert.equal(editor.rows(), "05000 09000 00000 00009 10002");
});

selectionTest("cells are pasted in another stage, which says if they don't fit", async (editor) => {
  await editor.edit(stageWith("4444444 0000000 0000000 0000000 1000002"));
  await editor.press("a");
  await editor.drag([0, 0], [6, 0]);
  await editor.press("ctrl+c");
  await editor.edit(stageWith(ROWS));
  await editor.press("p");
  assert.match(editor.view.play.message, /^Only 5×1 of 7×1 fits/);
  await editor.press("Space");
  assert.equal(editor.rows(), "45000 89000 44444 00009 10002");
});

selectionTest("a drag that is broken off leaves all as it was", async (editor) => {
  for (const tool of ["select", "brush"]) {
    if (tool === "brush") await editor.press("b");
    const before = editor.view.play;
    await editor.point("down", 1, 1);
    await editor.point("drag", 2, 2);
    await editor.send({ type: "blur" });
    await editor.point("drag", 3, 2);
    await editor.point("up", 3, 2);
    assert.deepEqual(editor.view.play, before);
  }
});

selectionTest("resizing the map lets go of the selection", async (editor) => {
  await editor.press("Space ArrowRight k");
  await editor.choose("Width");
  await editor.press("Escape");
  assert.equal(selectionOf(editor), undefined);
  assert.equal(editor.rows(), "045000 089000 000000 000090 100020");
});

selectionTest(
  "cells in hand stay through a change of tool, and Undo takes them back",
  async (editor) => {
    await editor.press("x p ArrowRight b");
    assert.equal(editor.rows(), "04500 08900 00000 00009 10002");
    await editor.press("p ArrowDown ArrowDown u");
    assert.equal(editor.rows(), "04500 08900 00000 00009 10002");
    await editor.press("y");
    assert.equal(editor.rows(), "04500 08900 04500 08909 10002");
  },
);

selectionTest("the cursor says where it is, and the two mirrors have two names", async (editor) => {
  await editor.press("Escape 7 ArrowRight Space");
  const { scene, trays } = editor.view.play;
  assert.equal(scene.drafting.underCursor, "Mirror like a backslash, row 1, column 2");
  const names = trays[0].items.map(({ label, detail }) => `${label} ${detail}`);
  assert.equal(new Set(names).size, names.length);
});
