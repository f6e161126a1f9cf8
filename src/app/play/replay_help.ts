/** The page of help for watching a replay, for the device in the player's hand. */
import type { Device } from "../devices.ts";
import type { Page } from "../view.ts";
import type { Game } from "./game.ts";

/** How far Left and Right jump. */
export const JUMP_SECONDS = 5;

export function helpPage<State>(game: Game<State>, state: State, device: Device): Page {
  const { ticksPerTurn } = game;
  const stageNoun = game.stageNoun?.(state);
  const title = "Watching a replay";
  const jump = `Back or on by ${ticksPerTurn > 1 ? "one move" : `${JUMP_SECONDS} seconds`}`;
  if (device === "touch") {
    return { title, lines: ["Tap or drag the time bar to go to any moment."] };
  }
  if (device === "gamepad") {
    const table = [["A", "Pause or play"], ["← →", jump], ["↓ ↑", "Slower or faster"]];
    return { title, table: [...table, ["B", "Leave"]] };
  }
  return {
    title,
    lines: ["Click or drag the time bar to go to any moment."],
    table: [
      ["Space", "Pause or play"],
      ["← →", jump],
      ...stageNoun ? [["[ ]", `Back or on by a ${stageNoun}`]] : [],
      [", .", `Back or on by one ${ticksPerTurn > 1 ? "move" : "tick"}`],
      ["- +", "Slower or faster; so are ↓ and ↑"],
      ["Home R", "To the start"],
      ["End", "To the end"],
      ["G", "Play from here, as a new game"],
    ],
  };
}
