import assert from "node:assert/strict";
import { createCanvas, paperOf } from "../output/canvas.ts";
import { drawGameMenu } from "./game_menu.ts";

Deno.test("five large choices have gaps between their pictures at 80×24", () => {
  const RED = 196;
  const picture = Array(16).fill(Array(16).fill(RED));
  const items = [..."abcde"].map((id) => ({ id, label: id, picture }));
  const canvas = createCanvas({ width: 80, height: 24 });
  drawGameMenu(canvas, { title: "Game", layout: "game", items, selected: 0 }, true);
  const { y } = canvas.targets[0];
  const row = [...canvas.styles.slice(80 * y, 80 * y + 80)];
  const marks = row.map((it) => paperOf(it) === RED ? "#" : " ").join("");
  assert.equal(marks.match(/#+/g).length, 5);
});
