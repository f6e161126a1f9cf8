/** Where a crawl of a terminal's screens starts: at home, and at what no button alone leads to. */
import { typeMove } from "../../src/app/online/testing.ts";
import { reply } from "../../src/app/thinker.ts";
import { fireUntil, jumpingClock, startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { meet, simulatedNetwork, tap } from "../../testing/network.ts";
import { easyStage, fatalStage, WIN_IN_ONE } from "../../testing/samples.ts";

const LEVELS = { "levels/level01.json": easyStage(), "levels/level02.json": fatalStage() };

/** A crawl starts afresh many times, and asks the computer the same things each time. */
const answers = new Map();

function startThinker() {
  const clock = jumpingClock();
  async function ask(question) {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, reply(question, clock));
    return structuredClone((await answers.get(key)).answer);
  }
  return { ask, end() {} };
}

/** Two apps with these ports play the same games. */
function repeatable() {
  let seeds = 0;
  return { ports: { seed: () => ++seeds, time: () => 0, startThinker } };
}

function alone(prepare) {
  return async () => {
    const folder = tempFolder(LEVELS);
    const player = startApp(folder, repeatable());
    await prepare(player);
    return { player, wait: player.wait, leave: folder[Symbol.dispose] };
  };
}

/** The crawl is the host's. */
function together(game, prepare) {
  return async () => {
    const network = simulatedNetwork();
    const folders = [tempFolder(LEVELS), tempFolder()];
    const [player, friend] = folders.map((folder) => network.add(folder));
    await meet(network, player, friend, game);
    await prepare(player, friend, network);
    await network.wait(100);
    const leave = () => folders.forEach((folder) => folder[Symbol.dispose]());
    return { player, wait: network.wait, leave };
  };
}

/** Each gives a `player`, a way to `wait`, and a way to `leave` that removes its files. */
export const SITUATIONS = [
  alone((player) => player.go("/")),
  alone((player) => player.open("pack.json", `{"title":"Pond","stages":[${easyStage()}]}`)),
  alone(async (player) => {
    await player.go("/battle-city");
    await fireUntil(player, "Next stage");
    await player.choose("Next stage");
    await fireUntil(player, "Retry");
  }),
  alone((player) => player.go(`/castle?${WIN_IN_ONE}&moves=j15-i15,j12-j11`)),
  alone((player) => player.go("/castle?moves=c8-c9,c12-c11,c9-c11&resigned=white")),
  together("battle-city", () => {}),
  together("castle", async (player, friend, network) => {
    await typeMove(player, "c8-c9");
    await network.wait(100);
    await tap(friend, "=");
  }),
];

/** All that can be chosen in a view. */
export function buttonsOf({ menu, play }) {
  const trays = play?.trays?.flatMap((tray) => tray.items) ?? [];
  const items = menu?.items ?? [...play.offers, ...play.commands, ...trays, ...play.moves ?? []];
  return items.filter((item) => !item.disabled);
}

export function lookAt({ view, route }, buttons = buttonsOf(view)) {
  const heading = route.includes("/dialog") ? view.menu.title : !view.menu && view.play.card?.title;
  return Promise.resolve({
    route,
    heading: heading || undefined,
    buttons: buttons.map((item) => item.label),
  });
}
