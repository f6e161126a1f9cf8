/** `backup` and `restore`: all of a player's files as one file, and merging one into the store. */
import { makeBackup, parseBackup } from "../app/files/backup.ts";
import { expectKind } from "../app/files/file_kind.ts";
import { loadGames } from "../app/routes/load_game.ts";
import { reportOn } from "../app/restore/report.ts";
import { type PartReport, restore } from "../app/restore/restore.ts";
import { counted } from "../app/words.ts";
import { finishJob } from "../core/job.ts";
import { BACKUP_LIMIT } from "../core/limit.ts";
import { expectValue, messageOf, plain } from "../core/problem.ts";
import { plainly, readText } from "../disk/files.ts";
import { type Call, isOn } from "./call.ts";
import { complain } from "./main.ts";
import { outputFile } from "./output.ts";
import { startProgress } from "./progress.ts";
import { openStore } from "./store.ts";

const percent = (done: number) => `${(100 * done).toFixed(1)}%`;

export function runBackup(call: Call): void {
  const [file] = call.operands;
  const write = outputFile(file, "backup");
  const progress = startProgress();
  const { text, games, unread } = finishJob(
    makeBackup(openStore()),
    (done) => progress.show(() => `backing up, ${percent(done)}`),
  );
  progress.clear();
  const kept = write(text);
  if (kept) complain(kept);
  for (const name of unread) complain(`${name} can't be read, and is left out`);
  const line = plain(`Wrote ${file}, with ${counted(games, "game")} and all your other files.`);
  console.log("%s", isOn(call, "json") ? JSON.stringify({ file, games }) : line);
}

export async function runRestore(call: Call): Promise<number> {
  const [file] = call.operands;
  const text = plainly(() => readText(file, BACKUP_LIMIT), file);
  const parsed = parseBackup(text);
  if (!parsed.ok) expectKind(file, text, "backup");
  const parts = expectValue(file, parsed);

  const progress = startProgress();
  const outcomes: PartReport[] = [];
  let failure: string | undefined;
  try {
    const tools = { games: await loadGames(), runJob: finishJob };
    for await (const outcome of restore(openStore(), parts, tools)) {
      outcomes.push(outcome);
      progress.show(() => `restoring, ${percent(outcomes.length / parts.length)}`);
    }
  } catch (error) {
    failure = messageOf(error);
  }
  progress.clear();

  const [done, faults] = reportOn(outcomes, parts.length, failure);
  const rows = outcomes.map(({ name, result }) => ({ name, result }));
  console.log("%s", isOn(call, "json") ? JSON.stringify(rows) : done.join(" "));
  faults.forEach(complain);
  return faults.length > 0 ? 1 : 0;
}
