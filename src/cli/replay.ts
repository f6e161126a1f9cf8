/** `replay --json`: how a replay ends, with no screen. */
import { existsSync } from "node:fs";
import { expectKind, LIMITS } from "../app/files/file_kind.ts";
import type { PackPorts } from "../app/files/find_pack.ts";
import { type Report, report } from "../app/play/autoplay.ts";
import { readCode } from "../app/play/challenge/code.ts";
import { playChallenge } from "../app/play/challenge/playback.ts";
import { loadGame } from "../app/routes/load_game.ts";
import { openFile } from "../app/routes/open_file.ts";
import { findLink, parseRoute } from "../core/address.ts";
import { expectValue } from "../core/problem.ts";
import { dataFolder, folderStorage } from "../disk/data_folder.ts";
import { plainly, readText } from "../disk/files.ts";
import { diskStages } from "../disk/stage_folder.ts";
import type { Call } from "./call.ts";
import { printReport } from "./output.ts";
import { showingProgress } from "./progress.ts";

/** Throws if the file can't be read, or is plainly something else. */
export function readReplayText(path: string): string {
  const text = plainly(() => readText(path, LIMITS.replay), path);
  expectKind(path, text, "replay");
  return text;
}

/** The ports through which a challenge finds its stages. */
export function packPorts(): PackPorts {
  return { stages: diskStages(), storage: folderStorage(dataFolder()) };
}

/** The code in a challenge link. Undefined if the text is no link, or names a file. */
export function challengeCodeIn(text: string): string | undefined {
  const link = findLink(text);
  if (!link || existsSync(text)) return undefined;
  const { steps, query } = parseRoute(link.route);
  if (steps[0] !== "challenge") {
    throw new Error("that link is no challenge; to open it, use join LINK");
  }
  return query.get("code") ?? "";
}

async function reportOnLink(code: string): Promise<Report> {
  const challenge = await readCode(code);
  const game = await loadGame(challenge.game);
  const { timeline } = await playChallenge(packPorts(), game, challenge, showingProgress);
  return report(game, timeline.state);
}

export async function run(call: Call): Promise<void> {
  const [path] = call.operands;
  const code = challengeCodeIn(path);
  if (code !== undefined) return printReport(call, await reportOnLink(code));
  const opened = expectValue(path, await openFile("replay", readReplayText(path), showingProgress));
  printReport(call, report(opened.game, opened.end));
}
