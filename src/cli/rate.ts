/** `rate`: how hard a stage is, or each stage of a pack. */
import { percent } from "../app/words.ts";
import { formatTicks, TICKS_PER_SECOND } from "../core/clock.ts";
import { finishJob } from "../core/job.ts";
import { parOf } from "../games/battle_city/mod.ts";
import { tryStage } from "../games/battle_city/rating/mod.ts";
import { ratingOf, USUAL_SEEDS, winRate } from "../games/battle_city/rating/rating.ts";
import { type Call, isOn, numberFlag } from "./call.ts";
import { complain } from "./main.ts";
import { startProgress } from "./progress.ts";
import { readStages } from "./stages.ts";

/** What `--json` prints for each stage. The last three are null where the rating has none. */
interface Rated {
  stage: number;
  name: string;
  normal: number;
  easy: number;
  seconds: number | null;
  par: number | null;
  like: number | null;
}

const MOST_SEEDS = 10_000;
const HEADS = ["Normal", "Easy", "Time", "Par", "Fair par"];

function line(name: string, cells: string[], last: string): string {
  return [name, ...cells.map((it, i) => it.padStart(Math.max(5, HEADS[i].length))), last].join(
    "  ",
  );
}

function describe(title: string, { normal, easy, seconds, par, like }: Rated, ownPar: number) {
  const time = (it: number | null) => it === null ? "-" : formatTicks(it * TICKS_PER_SECOND);
  const cells = [percent(normal), percent(easy), time(seconds), formatTicks(ownPar), time(par)];
  return line(title, cells, like ? `stage ${like}` : "harder than any");
}

/** A pack takes minutes, so each row is printed as soon as it is known. */
export async function run(call: Call): Promise<number> {
  const seeds = numberFlag(call, "seeds", 1, MOST_SEEDS) ?? USUAL_SEEDS;
  const { found, faults } = await readStages(call.operands[0]);
  for (const fault of faults) complain(fault);
  for (const { path, stage } of found) {
    if (stage.arena) complain(`${path} is an arena, which has no enemies to be rated by`);
  }
  const stages = found.filter((it) => !it.stage.arena);
  const titles = stages.map(({ number, stage }) => `${number} ${stage.stage_name}`);
  const width = titles.reduce((most, it) => Math.max(most, it.length), "Stage".length);
  const print = (text: string) => isOn(call, "json") || console.log("%s", text);
  if (stages.length > 0) print(line("Stage".padEnd(width), HEADS, "In the campaign, like"));

  const progress = startProgress();
  const rows = stages.map(({ number, stage }, index) => {
    const { normal, easy } = finishJob(tryStage(stage, seeds), (done) => {
      progress.show(() =>
        `rating stage ${number}, ${percent((index + done) / stages.length)} done`
      );
    });
    progress.clear();
    const { wins, seconds = null, par = null, like = null } = ratingOf(normal);
    const name = stage.stage_name;
    const row = { stage: number, name, normal: wins, easy: winRate(easy), seconds, par, like };
    print(describe(titles[index].padEnd(width), row, parOf(stage)));
    return row;
  });
  if (isOn(call, "json")) console.log("%s", JSON.stringify(rows));
  return rows.length > 0 && faults.length === 0 ? 0 : 1;
}
