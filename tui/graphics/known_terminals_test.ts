import assert from "node:assert/strict";
import { supportOf } from "./known_terminals.ts";
import { parseAnswer } from "./query.ts";

const KITTY = "_Gi=1;OK\x1b\\";
const CELL = "[6;20;10t";
const SIXEL = "[?62;4c";

const named = (name) => `P>|${name}\x1b\\`;

Deno.test("a terminal's answers give its name, its claims and what it is known to draw", () => {
  const read = (it) => parseAnswer(`\x1b${it}`, () => ({ width: 80, height: 24 }));
  for (
    const [answers, name, claimed, known] of [
      [[named("kitty(0.26.5)"), KITTY, CELL, "[?62;c"], "kitty", "kitty", "kitty"],
      [[named("Konsole 22.12.3"), KITTY, CELL, SIXEL], "Konsole", "kitty sixel", "kitty"],
      [[named("ghostty 1.1.3"), KITTY, CELL, "[?62;22c"], "ghostty", "kitty", "kitty"],
      [[named("foot(1.13.1)"), "[4;408;640t", SIXEL], "foot", "sixel", "sixel"],
      [[CELL, "[?61;4;6;7;14;21;22c"], "Windows Terminal", "sixel", "sixel"],
      [[named("iTerm2 3.5.4"), KITTY, "[4;408;640t", SIXEL], "iTerm2", "kitty sixel"],
      [[named("WezTerm 20240203-110809"), KITTY, CELL, SIXEL], "WezTerm", "kitty sixel"],
      [[named("xterm.js(6.1.0)"), KITTY, CELL, SIXEL], "xterm.js", "kitty sixel"],
      [[named("Zellij(4301)"), CELL, SIXEL], "Zellij 10x20", "sixel"],
      [[named("tmux 3.4"), CELL, "[?1;2;4c"], "tmux 10x20", "sixel"],
      [[CELL, SIXEL], "unnamed 62;4", "sixel"],
      // A claim is no use with 16 colours, or with no size for a cell.
      [[named("XTerm(379)"), "[?1;0;16S", CELL, SIXEL], "XTerm", "", "sixel"],
      [[named("XTerm(379)"), "[6;0;0t", SIXEL], "XTerm", "", "sixel"],
      [["_Gi=1;ENOTSUP\x1b\\", CELL, "[?4;6c"], "unnamed 4;6", ""],
    ]
  ) {
    const support = supportOf(Object.assign({}, ...answers.map(read)));
    assert.deepEqual({ ...support, claimed: support.claimed.join(" ") }, { name, claimed, known });
  }
});
