/** `check`: every problem in some stages, saves, replays and other files of Tricade's. */
import { basename, dirname, join } from "node:path";
import { type FileKind, isOtherText, kindOf, LIMITS } from "../app/files/file_kind.ts";
import { NOT_A_STAGE } from "../app/files/foreign_format.ts";
import { stageNumber } from "../app/files/stage_names.ts";
import { GAME_IDS } from "../app/games.ts";
import { contentsOf } from "../app/packs/folder.ts";
import { PACK_NAME } from "../app/packs/pack_file.ts";
import { openFile } from "../app/routes/open_file.ts";
import { counted } from "../app/words.ts";
import { hashOf } from "../core/canonical.ts";
import { ANY_LIMIT } from "../core/limit.ts";
import { describeProblem, messageOf, type Problem, refusal } from "../core/problem.ts";
import { parseJson, valueAt } from "../core/source.ts";
import { plainly, readText, statOf } from "../disk/files.ts";
import { diskFolder } from "../disk/stage_folder.ts";
import { parseStage } from "../games/battle_city/mod.ts";
import { type Call, isOn } from "./call.ts";
import { READERS } from "./own_files.ts";
import { showingProgress } from "./progress.ts";

/** What `--json` prints for each file. A file with errors has no hash. */
interface Checked {
  file: string;
  kind: FileKind;
  ok: boolean;
  hash: string | null;
  problems: Problem[];
}

const MAX_FOLDER_DEPTH = 3;

/** The first file in each folder to show each level number. */
type Levels = Map<string, string>;

function kindAt(file: string): FileKind | undefined {
  try {
    return kindByName(file) === "stage" ? kindOf(readText(file, ANY_LIMIT)) : kindByName(file);
  } catch {
    return undefined;
  }
}

/**
 * Checks the files that a game would open in a folder and its subfolders, and warns of stage files
 * that a game would skip. If a game would play none of a folder's stages, they are all checked,
 * since `--levels` can name each singly.
 */
async function checkFolder(folder: string, levels: Levels, depth = 0): Promise<Checked[]> {
  const { stages, skipped } = contentsOf(diskFolder(folder));
  const played = new Set(stages);
  const strays = new Map(skipped.map(({ name, problem }) => [name, problem]));
  const results: Checked[][] = [];
  const names = diskFolder(folder).names().filter((name) => !/^[.#]|^node_modules$/.test(name));
  for (const name of new Set([...names, ...stages])) {
    const file = join(folder, name);
    const stray = strays.get(name);
    if (statOf(file)?.isDirectory) {
      if (depth < MAX_FOLDER_DEPTH) results.push(await checkFolder(file, levels, depth + 1));
    } else if (stray && played.size > 0 && !played.has(name)) {
      results.push([{ file, kind: "stage", ok: true, hash: null, problems: [stray] }]);
    } else if (stray || played.has(name) || /\.json$/i.test(name) && kindAt(file)) {
      results.push([await checkFile(file, levels)]);
    }
  }
  return results.flat();
}

/** What a file is taken for when its text doesn't say. A save has its game's name, or is in its folder. */
function kindByName(file: string): FileKind {
  if (basename(file).startsWith("settings.")) return "settings";
  if (basename(file).toLowerCase() === PACK_NAME) return "pack";
  const isSave = (game: string) =>
    basename(file).startsWith(game) || dirname(file).endsWith(join("games", game));
  return GAME_IDS.some(isSave) ? "save" : "stage";
}

function refused(file: string, message: string): Checked {
  return { file, kind: kindByName(file), ...refusal(message), hash: null };
}

async function checkFile(file: string, levels: Levels): Promise<Checked> {
  let text: string;
  try {
    text = readText(file, stageNumber(file) === undefined ? ANY_LIMIT : LIMITS.stage);
  } catch (error) {
    return refused(file, messageOf(error));
  }
  const kind = kindOf(text) ?? kindByName(file);
  if (kind === "foreign") {
    return refused(
      file,
      `this is another program's stage; \`tricade import ${file} --out DIR\` converts it`,
    );
  }
  if (kind === "stage" && isOtherText(text)) return refused(file, NOT_A_STAGE);
  if (kind === "stage") return checkStage(file, text, levels);
  if (kind !== "save" && kind !== "replay") {
    const read = await READERS[kind](text);
    return {
      file,
      kind,
      ok: read.ok,
      hash: read.ok ? hashOf(read.value) : null,
      problems: read.problems,
    };
  }
  const parsed = await openFile(kind, text, showingProgress);
  return {
    file,
    kind,
    ok: parsed.ok,
    hash: parsed.ok ? parsed.value.hash : null,
    problems: parsed.problems,
  };
}

function checkStage(file: string, text: string, levels: Levels): Checked {
  const parsed = parseStage(text, stageNumber(file));
  const { ok, problems } = parsed;
  if (!parsed.ok) return { file, kind: "stage", ok, hash: null, problems };
  const checked: Checked = { file, kind: "stage", ok, hash: hashOf(parsed.value), problems };
  // A stage with no `level` is numbered by its place in the pack, so it can't clash with another.
  if (!parseJson(text, LIMITS.stage, (it) => valueAt(it.value, ["level"]) ?? undefined).ok) {
    return checked;
  }
  const { level } = parsed.value;
  const key = join(dirname(file), `${level}`);
  const first = levels.get(key) ?? file;
  levels.set(key, first);
  if (first !== file) {
    const message = `level ${level} is also the number of ${basename(first)}`;
    problems.push(...parseJson(text, LIMITS.stage, (it) => it.warn(["level"], message)).problems);
  }
  return checked;
}

export async function run(call: Call): Promise<number> {
  const results: Checked[] = [];
  const levels: Levels = new Map();
  for (const path of call.operands) {
    const found = plainly(() => statOf(path), path)?.isDirectory
      ? await checkFolder(path, levels)
      : [await checkFile(path, levels)];
    if (found.length === 0) found.push(refused(path, "there are no stages, saves or replays here"));
    for (const checked of found) results.push(checked);
  }

  const lines = results.flatMap(({ file, problems }) =>
    problems.map((it) => describeProblem(file, it))
  );
  const errors =
    results.flatMap((it) => it.problems).filter((it) => it.severity === "error").length;
  const total = [
    counted(results.length, "file"),
    counted(errors, "error"),
    counted(lines.length - errors, "warning"),
  ].join(", ");
  console.log("%s", isOn(call, "json") ? JSON.stringify(results) : [...lines, total].join("\n"));
  return errors > 0 ? 1 : 0;
}
