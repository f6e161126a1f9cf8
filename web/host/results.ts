/** `match --record`: a contest as a static site, with its results, its replays and their player. */
import { join } from "node:path";
import { GAMES } from "../../src/app/games.ts";
import { capital } from "../../src/app/words.ts";
import type { Call } from "../../src/cli/call.ts";
import { complain } from "../../src/cli/main.ts";
import { type Contest, type Played, schedule } from "../../src/cli/match/contest.ts";
import { holdContest, readContest, type Recorder } from "../../src/cli/match/mod.ts";
import { closeCalls, rank, rankRows } from "../../src/cli/match/ranking.ts";
import { plainly, statOf, writeAtomically } from "../../src/disk/files.ts";
import { buildSite } from "./build.ts";
import { escaped, ICON_SIDES, iconName } from "./page.ts";

/** The folder of the site that plays the replays. */
const PLAYER = "watch";

const STYLE = `
body { margin: 2rem auto; padding: 0 1rem; max-width: 60rem; font: 1rem/1.5 system-ui, sans-serif; }
div { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.4rem 1.2rem 0.4rem 0; border-bottom: 1px solid #8886; }
th, td { text-align: left; vertical-align: top; white-space: nowrap; }
.games td:last-child { white-space: normal; }
small { display: block; overflow-wrap: anywhere; }
@media (max-width: 45rem) {
  table { font-size: 0.875rem; }
  tr:first-child { display: none; }
  tr { display: flex; flex-wrap: wrap; padding: 0.4rem 0; border-bottom: 1px solid #8886; }
  td { padding: 0.1rem 0.6rem 0.1rem 0; border: 0; white-space: normal; }
  td::before { content: attr(data-head) " "; opacity: 0.7; }
  .games td:is(:first-child, :last-child) { width: 100%; }
  .games td:is(:first-child, :last-child)::before { content: none; }
}
`;

const replayPath = ({ number }: Played) => `replays/game-${number}.json`;

/**
 * The cells are HTML already. The first row's keys are the headings. Each cell also carries its
 * heading, for a phone, where a row takes several lines.
 */
function table(name: string, rows: Record<string, string>[]): string {
  const head = Object.keys(rows[0] ?? {}).map((it) => `<th>${capital(it)}</th>`);
  const body = rows.map((row) =>
    Object.entries(row).map(([key, cell]) => `<td data-head="${capital(key)}">${cell}</td>`)
  );
  const lines = [head, ...body].map((cells) => `<tr>${cells.join("")}</tr>\n`);
  return `<div class="${name}" tabindex="0"><table>\n${lines.join("")}</table></div>`;
}

function gameRow({ game, entrants, isDuel }: Contest, played: Played): Record<string, string> {
  const { number, seats, results, setting } = played;
  const names = seats.map((it) => escaped(entrants[it].name));
  const sides = !isDuel
    ? ["bot"]
    : game === "castle"
    ? ["black", "white"]
    : ["player 1", "player 2"];
  const winner = names[results.findIndex((it) => it.outcome === "won")];
  const noWinner = results[0].fault ? "both forfeited" : "drawn";
  const result = !isDuel ? `${results[0].points} points` : winner ? `${winner} won` : noWinner;
  const faults = results.flatMap(({ fault }) => fault ? `<small>${escaped(fault)}</small>` : []);
  return {
    game: `<a href="${PLAYER}/index.html?load=../${replayPath(played)}">Watch ${number}</a>`,
    ...Object.fromEntries(sides.map((side, seat) => [side, names[seat]])),
    on: escaped(setting),
    result: result + faults.join(""),
  };
}

function resultsPage(contest: Contest, played: Played[]): string {
  const ranks = rank(contest, played);
  const ranking = rankRows(ranks, contest.isDuel).map((row) =>
    Object.fromEntries(Object.entries(row).map(([head, cell]) => [head, escaped(`${cell}`)]))
  );
  const title = `${GAMES[contest.game].title} contest`;
  const total = schedule(contest).length;
  const stopped = `<p>It was stopped early, after ${played.length} of ${total} games.</p>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>${title}</title>
<link rel="icon" href="${PLAYER}/${iconName(ICON_SIDES[0])}">
<link rel="stylesheet" href="results.css">
<main>
<h1>${title}</h1>
${played.length < total ? stopped : ""}
${table("ranking", ranking)}
<p>${
    contest.isDuel ? "Points are the share won, with a draw as half." : "Points are a game's mean."
  }
The margin is how far luck could have moved them, 19 times in 20.
${closeCalls(ranks).map(escaped).join("\n")}</p>
<h2>Games</h2>
<p>The links work only when this page comes from a web server.</p>
${table("games", played.map((it) => gameRow(contest, it)))}
</main>
`;
}

/** It builds the player before any game, so that a folder that can't be written wastes none. */
async function startRecorder(folder: string, contest: Contest): Promise<Recorder> {
  const write = (name: string, text: string) =>
    plainly(() => writeAtomically(join(folder, name), text), folder);
  plainly(() => {
    if (!statOf(folder) || Deno.readDirSync(folder).next().done) return;
    throw new Error("it has files in it already; give --record a new folder");
  }, folder);
  await buildSite(join(folder, PLAYER), { levels: contest.levels });
  return {
    keep: (played, replay) => write(replayPath(played), replay),
    finish(played) {
      write("results.css", STYLE);
      write("index.html", resultsPage(contest, played));
      complain(`the results and their replays are in ${folder}, as a static site`);
    },
  };
}

export async function run(call: Call): Promise<number> {
  const contest = await readContest(call);
  return holdContest(call, contest, () => startRecorder(call.flags.record!, contest));
}
