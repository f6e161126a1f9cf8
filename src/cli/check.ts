/** `check`: every problem in some stages, saves and replays. */
import { basename, dirname, join } from "node:path";
import { type FileKind, kindOf, LIMITS, openFile } from "../app/files/any_file.ts";
import { stageNumber } from "../app/files/stage_names.ts";
import { hashOf } from "../core/canonical.ts";
import { describeProblem, messageOf, type Problem, refusal } from "../core/problem.ts";
import { parseJson } from "../core/source.ts";
import { namesIn, plainly, readText, statOf } from "../disk/files.ts";
import { parseStage } from "../games/battle_city/mod.ts";
import { type Call, isOn } from "./call.ts";

/** What `--json` prints for each file. A file with errors means nothing, so it has no hash. */
interface Checked {
  file: string;
  kind: FileKind;
  ok: boolean;
  hash: string | null;
  problems: Problem[];
}

const MAX_FOLDER_DEPTH = 3;

/** The JSON files in a folder and those under it. Editors' backups and hidden files are left out. */
function filesIn(folder: string, depth = 0): string[] {
  const names = plainly(() => namesIn(folder), folder).filter((it) =>
    !/^[.#]|^node_modules$/.test(it)
  );
  return names.flatMap((name) => {
    const path = join(folder, name);
    if (!statOf(path)?.isDirectory) return /\.json$/i.test(name) ? [path] : [];
    return depth < MAX_FOLDER_DEPTH ? filesIn(path, depth + 1) : [];
  });
}

/** The first file in each folder to show each level number. */
type Levels = Map<string, string>;

/** Undefined for a stray: a file that wasn't asked for by name and that no game would open. */
async function checkFile(
  file: string,
  named: boolean,
  levels: Levels,
): Promise<Checked | undefined> {
  const isStageName = stageNumber(file) !== undefined;
  let text: string;
  try {
    text = readText(file, isStageName ? LIMITS.stage : LIMITS.replay);
  } catch (error) {
    if (!named && !isStageName) return undefined;
    return { file, kind: "stage", ...refusal(messageOf(error)), hash: null };
  }

  const kind = kindOf(text) ?? "stage";
  if (kind !== "stage") {
    const parsed = await openFile(kind, text);
    return {
      file,
      kind,
      ok: parsed.ok,
      hash: parsed.ok ? parsed.value.hash : null,
      problems: parsed.problems,
    };
  }
  if (!named && !isStageName) return undefined;

  const parsed = parseStage(text);
  const { ok, problems } = parsed;
  if (!parsed.ok) return { file, kind, ok, hash: null, problems };
  const { level } = parsed.value;
  const key = join(dirname(file), `${level}`);
  const first = levels.get(key) ?? file;
  levels.set(key, first);
  if (first !== file) {
    const message = `level ${level} is also the number of ${basename(first)}`;
    problems.push(...parseJson(text, LIMITS.stage, (it) => it.warn(["level"], message)).problems);
  }
  return { file, kind, ok, hash: hashOf(parsed.value), problems };
}

export async function run(call: Call): Promise<number> {
  const results: Checked[] = [];
  const levels: Levels = new Map();
  for (const path of call.operands) {
    const isFolder = plainly(() => statOf(path), path)?.isDirectory;
    const before = results.length;
    for (const file of isFolder ? filesIn(path) : [path]) {
      const checked = await checkFile(file, !isFolder, levels);
      if (checked) results.push(checked);
    }
    if (results.length > before) continue;
    const message = "there are no stages, saves or replays here; name stages like level01.json";
    results.push({ file: path, kind: "stage", ...refusal(message), hash: null });
  }

  const lines = results.flatMap(({ file, problems }) =>
    problems.map((it) => describeProblem(file, it))
  );
  const errors =
    results.flatMap((it) => it.problems).filter((it) => it.severity === "error").length;
  const some = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const total = `${some(results.length, "file")}, ${some(errors, "error")}, ${
    some(lines.length - errors, "warning")
  }`;
  console.log("%s", isOn(call, "json") ? JSON.stringify(results) : [...lines, total].join("\n"));
  return errors > 0 ? 1 : 0;
}
