/** `share`: a replay as a challenge link, and the words to send with it. */
import { makeMessage } from "../app/play/challenge/making.ts";
import { openFile } from "../app/routes/open_file.ts";
import { localDate } from "../app/shared_ports.ts";
import { webAddress } from "../core/address.ts";
import { aboutFile, expectValue, plain } from "../core/problem.ts";
import { type Call, isOn, UsageError } from "./call.ts";
import { showingProgress } from "./progress.ts";
import { packPorts, readReplayText } from "./replay.ts";

function readSite(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const url = webAddress(typed);
  if (!url) throw new UsageError(`--site must be a web address, not ${typed}`);
  return url.origin + url.pathname;
}

export async function run(call: Call): Promise<void> {
  const [path] = call.operands;
  const site = readSite(call.flags.site);
  const opened = expectValue(path, await openFile("replay", readReplayText(path), showingProgress));
  if (opened.kind !== "replay") throw aboutFile(path, "this is a save, not a replay");
  const { timeline, marks, pack } = opened.replay;
  const shared = { timeline, marks, pack: pack === undefined ? undefined : { id: pack } };
  const about = { day: localDate(Date), site, runJob: showingProgress };
  const { link, text } = await makeMessage(packPorts(), opened.game, shared, about)
    .catch((error) => Promise.reject(aboutFile(path, error)));
  const lines = text.split("\n").map(plain).join("\n");
  console.log("%s", isOn(call, "json") ? JSON.stringify({ link, text }) : lines);
}
