/**
 * `check` words its problems for someone who has the file open. This rewords them for someone who
 * sees only the editor, using the editor's labels.
 */
import { gravest, plain, type Problem } from "../../core/problem.ts";
import { capital } from "../words.ts";
import { KEY_LABELS, WAVE_LABELS } from "./labels.ts";
import { formatSeconds, TIME_KEYS } from "./seconds.ts";

/** The words for a problem. A function is given the groups that its pattern matched. */
type Wording = (...groups: string[]) => string;

const MEND_BY_DRAWING = "Draw anything, and the map is kept as you see it.";

/** What a value must be, where `check` says it in JSON's terms. */
const FORMS: Record<string, string> = {
  "text in double quotes": "text",
  "true or false": "on or off",
  "a list in [ ]": "chosen again",
  "a set of keys in { }": "chosen again",
};

/** The first pattern that matches `check`'s message gives the words. */
const WORDINGS: [RegExp, Wording][] = [
  [/^the map has no player's start/, () => "Place a Start, where the player begins."],
  [/^the map has no enemy spawn/, () => "Place a Spawn, where enemies come in."],
  [
    /^an arena needs two (start|base)s .* has (\d+)/,
    (cell, count) => `An arena needs two ${capital(cell)}s, one for each player. It has ${count}.`,
  ],
  [
    /^the arena's two sides differ at (row \d+, column \d+)/,
    (place) => `The two sides differ at ${place}. Symmetry draws both at once.`,
  ],
  [
    /^the pickup in (row \d+, column \d+) is nearer to (player \d)/,
    (place, player) => `The Spawn at ${place} brings pickups nearer to ${player}.`,
  ],
  [/^(\w+) is ignored in an arena/, (key) => `${labelOf(key)} is ignored in an arena.`],
  [
    /^no bullet can reach the spawn in (row \d+, column \d+)/,
    (place) => `No bullet can reach the Spawn at ${place}. Open a way to it.`,
  ],
  [
    /^no shot off a mirror .* (row \d+, column \d+)/,
    (place) => `No shot off a Mirror can reach a warden at ${place}.`,
  ],
  [
    /^the map is .*; a map is (.*)/,
    (limits) => `Change Width or Height in Settings: a map is ${limits}.`,
  ],
  [/^row (\d+) has \d+ cells?,/, (row) => `Row ${row} came uneven. ${MEND_BY_DRAWING}`],
  [/^only a shot off a mirror/, () => "Place a Mirror: only a shot off one harms a warden."],
  [/^enemies needs a kind/, () => "Raise a kind above 0 in Mix of enemies."],
  [/^enemies is ignored/, () => "Waves take the place of Mix of enemies. Reset the mix."],
  [/^pickups is empty/, () => "Raise a kind above 0 in Pickups, or reset them."],
  [/^waves is empty/, () => "Add a wave in Waves."],
  [
    /^enemy_count is (\d+) but the waves hold (\d+), (.*)/,
    (count, total, result) => `Enemies is ${count} but the waves hold ${total}, ${result}.`,
  ],
  [
    /^wave (\d+) names spawn (\d+), but the map has (\d+)/,
    (wave, spawn, count) =>
      `Wave ${wave} uses Spawn ${spawn}, but the map has ${count}. Place more, or change the wave.`,
  ],
  [
    /^wave (\d+) has more pickups/,
    (wave) => `Wave ${wave} has more Drops than Tanks.`,
  ],
  [
    /^wave (\d+) lists .* the (\w+) at its end/,
    (wave, kind) => `Wave ${wave}'s ${kind} never comes. Add it to that wave's Tanks.`,
  ],
  [
    new RegExp(
      `^((?:waves item \\d+ )?(?:${TIME_KEYS.join("|")})) must be .* from (\\d+) to (\\d+),`,
    ),
    (path, ...limits) => {
      const [least, most] = limits.map((ticks) => formatSeconds(Number(ticks)));
      return `${labelOf(path)} must be a time from ${least} to ${most}.`;
    },
  ],
  [
    /^(\w+) has (\d+) characters; (.*)/,
    (key, length, risk) => `${labelOf(key)} has ${length} characters; ${risk}.`,
  ],
  [/^there is no tutorial (\S+),/, (tip) => `There is no Tip ${tip}. Choose another in Settings.`],
  [
    /^unknown key (.*); did you mean (\w+)\?$/s,
    (key, meant) => `The stage came with "${key}", which is ignored. Is it ${labelOf(meant)}?`,
  ],
  [/^unknown key (.*); it is/s, (key) => `The stage came with "${key}", which is ignored.`],
  [/^([\w ]+?) (?:is missing$|must list )/, (path) => `Fill in ${labelOf(path)} in Settings.`],
  [
    /^([\w ]+?) must be (.*?), not (.*)/s,
    (path, form, found) =>
      `${labelOf(path)} must be ${FORMS[form] ?? choicesIn(form)}, not ${found}.`,
  ],
  [/ is not a cell; /, () => `A cell came damaged. ${MEND_BY_DRAWING}`],
];

/** `"a" or "b" or "c"` as `a, b or c`. */
function choicesIn(form: string): string {
  return form.replaceAll('"', "").replace(/ or (?=.* or )/g, ", ");
}

/** For a place in the file such as `pace`, `enemies fast` or `waves item 2 kinds item 1`. */
function labelOf(path: string): string {
  const labels: Record<string, string> = { ...WAVE_LABELS, ...KEY_LABELS };
  const waveLabels: Record<string, string> = WAVE_LABELS;
  const [key, inner, wave, waveKey] = path.split(" ");
  if (key === "waves" && wave) {
    return waveKey ? `Wave ${wave}'s ${waveLabels[waveKey]}` : `Wave ${wave}`;
  }
  if (key === "enemies" && inner) return `${capital(inner)} in ${KEY_LABELS.enemies}`;
  return labels[key] ?? capital(key);
}

/** A problem that has no words here keeps `check`'s. */
export function wordsFor({ message }: Problem): string {
  for (const [pattern, wording] of WORDINGS) {
    const match = message.match(pattern);
    if (match) return plain(wording(...match.slice(1)));
  }
  return plain(message);
}

/** The gravest problem in one line, or no line if there is none. */
export function problemLines(problems: Problem[]): string[] {
  if (problems.length === 0) return [];
  const [first, more] = gravest(problems);
  return [`${capital(first.severity)}: ${wordsFor(first)}${more}`];
}
