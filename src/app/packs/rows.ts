/** A pack's stages as its menus list them, whether or not they can be played. */
import { gravest, messageOf, plain } from "../../core/problem.ts";
import { valueAt } from "../../core/source.ts";
import { type Stage, TEXT_LIMITS } from "../../games/battle_city/stage.ts";
import { wordsFor } from "../editor/problem_words.ts";
import { readStageText } from "../editor/stage_text.ts";
import { capital } from "../words.ts";
import { contentsOf, type Folder } from "./folder.ts";

/** A stage as it was last read, or else what is wrong with it. */
export interface Row {
  name: string;
  title: string;
  stage?: Stage;
  fault?: string;
}

export function readRow(folder: Folder, name: string): Row {
  try {
    const { stage, keys, problems } = readStageText(name, folder.read(name));
    const title = valueAt(keys, ["stage_name"]);
    const fault = stage ? undefined : wordsFor(gravest(problems)[0]);
    return { name, stage, fault, title: plain(typeof title === "string" && title || name) };
  } catch (error) {
    return { name, title: plain(name), fault: `${capital(messageOf(error))}.` };
  }
}

export function readRows(folder: Folder): Row[] {
  return contentsOf(folder).stages.map((name) => readRow(folder, name));
}

/**
 * A title that no row has yet. If `title` is taken its number goes up, so "Moat" gives "Moat 2" and
 * "Stage 1" gives "Stage 2". If the title fitted the screen, it is shortened so that it still fits.
 */
export function unusedTitle(title: string, rows: Row[]): string {
  const taken = new Set(rows.map((row) => row.title));
  const [, stem = title, digits = "1"] = title.match(/^(.*\S) (\d{1,6})$/) ?? [];
  const room = [...title].length > TEXT_LIMITS.stage_name ? Infinity : TEXT_LIMITS.stage_name;
  let unused = title;
  for (let number = Number(digits) + 1; taken.has(unused); number++) {
    const most = room - ` ${number}`.length;
    unused = `${[...stem].slice(0, most).join("").trimEnd()} ${number}`;
  }
  return unused;
}
