/**
 * How fast `match` plays: a versus match between bots that answer at once, and a Castle match with
 * `--jobs 2` beside `--jobs 1`.
 */
import { TICKS_PER_SECOND } from "../../src/core/clock.ts";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import type { Row } from "./mod.ts";

/** The limit on each game. Idle tanks draw every round, so each game lasts this long. */
const VERSUS_TICKS = 60_000;
const VERSUS_GAMES = 2;
const CASTLE_GAMES = 100;

export async function measure(): Promise<Row[]> {
  using folder = tempFolder({ "idle.js": "export default () => ({});" });
  /** Times a whole `match` command, including the start-up of Tricade and of the bots. */
  async function secondsOf(line: string): Promise<number> {
    const began = performance.now();
    const { status, error } = await tricade(folder.path, `match ${line}`);
    if (status !== 0 || error.includes("forfeited")) throw new Error(error);
    return (performance.now() - began) / 1000;
  }
  const size = `--games ${VERSUS_GAMES} --ticks ${VERSUS_TICKS}`;
  const versus = await secondsOf(
    `--mode versus --bot idle.js --bot idle.js ${size} --jobs 1 --ms 9000`,
  );
  const castle = (jobs: number) =>
    secondsOf(`castle --bot 4 --bot 4 --games ${CASTLE_GAMES} --jobs ${jobs}`);
  return [{
    measure: "Versus between two modules that answer at once, beside real time",
    figure: `${(VERSUS_GAMES * VERSUS_TICKS / TICKS_PER_SECOND / versus).toFixed(0)}×`,
    target: "100×",
  }, {
    measure: "A Castle match with two jobs, beside one",
    figure: `${(await castle(1) / await castle(2)).toFixed(1)}×`,
    target: "at least 1.6×",
  }];
}
