/** The editor's page of help. */
import type { Page } from "../view.ts";

const ABOUT = "A stage needs a Start and a Spawn; a second Start is player two's. " +
  "Settings can make it an arena for versus. Your work is kept as you go, even through a crash.";

export const TOUCH_HELP: Page = {
  title: "Stage editor",
  lines: [`Tap or drag to draw. Two fingers zoom and pan. ${ABOUT}`],
  table: [
    ["Select", "Mark a rectangle to move, copy or cut; or paste one"],
    ["Symmetry", "Mirror what you draw: across, down, both or turned"],
    ["Trace", "Trace a bullet from the cursor, each way in turn"],
    ["Settings", "The stage's name, size, enemies and pickups"],
    ["How hard?", "Rate it, and mark where tanks were lost"],
  ],
};

export const HELP: Page = {
  title: "Stage editor",
  lines: [`Click or drag to draw. ${ABOUT}`],
  table: [
    ["↑←↓→, Space", "Point and draw; a line or rectangle takes two presses"],
    ["0 to 9, C, I", "Choose the cell"],
    ["B, L, R, F", "Brush, line, rectangle, fill"],
    ["A", "Select an area; drag it, or press Space on it, to move"],
    ["D, X, P", "Copy, cut, paste"],
    ["M", "Mirror what you draw: across, down, both or turned"],
    ["V", "Trace a bullet from the cursor, each way in turn"],
    ["U, Y", "Undo, redo"],
    ["K", "The stage's name, size, enemies, waves and pickups"],
    ["T", "Test play, and back"],
    ["W", "Rate it, and mark where tanks were lost"],
  ],
};
