/**
 * A host, a friend with two browsers and a stranger open, close, hide, reload and join in any order.
 * A plain model knows who is there and who has the seat. No screen may say otherwise, and in the end
 * the two must get back to their game by what their screens offer.
 */
import assert from "node:assert/strict";
import { labelsOf, typeMove, walk } from "../../src/app/online/testing.ts";
import { type Dice, pick, roll } from "../../src/core/random.ts";
import {
  type CastleState,
  legalMoves,
  makeMove,
  newGame,
  play,
} from "../../src/games/castle/mod.ts";
import { type Folder, tempFolder } from "../../testing/folder.ts";
import {
  type OnlineApp,
  type SimulatedNetwork,
  simulatedNetwork,
  tap,
} from "../../testing/network.ts";

const STEPS = 30;
/** Longer than the longest wait before a socket tries again, twice over. */
const SETTLE_MS = 4500;

/** One browser. It has an app only while it is open. */
interface Person {
  name: string;
  folder: Folder;
  app?: OnlineApp;
  isAsking?: boolean;
}

interface Model {
  network: SimulatedNetwork;
  host: Person;
  visitors: Person[];
  link: string;
  state: CastleState;
  /** Who has the guest's seat. */
  holder?: Person;
  isLocked: boolean;
}

async function startEvening(stack: DisposableStack): Promise<Model> {
  const network = simulatedNetwork({ delayMs: 100, jitterMs: 20 });
  const [host, ...visitors] = ["Ann", "Bo", "Bo", "Cy"].map((name): Person => (
    { name, folder: stack.use(tempFolder({ "home/settings.json": { name } })) }
  ));
  host.app = network.add(host.folder);
  await host.app.go("/menu/castle/invite");
  await host.app.choose("Get the link");
  const link = host.app.view.menu!.invitation!.link.split("#")[1];
  await network.wait(500);
  return { network, host, visitors, link, state: newGame(), isLocked: false };
}

function close({ network }: Model, person: Person) {
  if (person.app) network.remove(person.app);
  person.app = person.isAsking = undefined;
}

/** A host has no link to follow, and must find the room on the home screen. */
async function open(model: Model, person: Person) {
  close(model, person);
  person.app = model.network.add(person.folder);
  if (person !== model.host) return person.app.go(model.link);
  await person.app.go("/");
  await person.app.choose(labelsOf(person.app).find((it) => /^(Your room|Room with)/.test(it))!);
}

async function chooseIfOffered({ app }: Person, pattern: RegExp) {
  const label = app && labelsOf(app).find((it) => pattern.test(it));
  if (label) await app!.choose(label);
  return label;
}

async function inRoomMenu({ host }: Model, act: (app: OnlineApp) => Promise<void>) {
  await chooseIfOffered(host, /^Menu/);
  const app = host.app!;
  await app.choose("The room");
  await act(app);
  while (/^(The room|The game goes on|Menu)/.test(app.view.menu?.title ?? "")) {
    await tap(app, "Escape");
  }
}

async function join(person: Person) {
  if (await chooseIfOffered(person, /^(Join|Ask for the seat)/)) person.isAsking = true;
}

async function toggleLock(model: Model) {
  await inRoomMenu(model, (app) => app.choose("Newcomers"));
  model.isLocked = !model.isLocked;
}

/**
 * The host answers a request for the seat by choosing `label`. The friend's two browsers have the
 * same name, so we look at their screens to learn which was answered.
 */
async function answer(model: Model, label: string) {
  const asked = await chooseIfOffered(model.host, /asks to play/);
  if (!asked) return;
  await model.host.app!.choose(label);
  await model.network.wait(SETTLE_MS);
  const answered = model.visitors.filter(({ app, isAsking }) =>
    isAsking && !/give you the seat|newcomers/.test(app!.text)
  );
  assert.deepEqual(answered.map(({ name }) => `${name} asks to play`), [asked]);
  answered[0].isAsking = false;
  if (label === "Give the seat") model.holder = answered[0];
}

async function move(model: Model) {
  const { host, holder, state } = model;
  if (!host.app || !holder?.app) return;
  const [next] = legalMoves(state.position).slice(state.moves.length);
  await typeMove((state.position.turn === "black" ? host : holder).app!, makeMove(next));
  model.state = play(state, next);
}

/**
 * What people may do. Each action is given two people picked at random: `person` may be the host,
 * and `visitor` never is.
 */
const ACTIONS: Record<string, (model: Model, person: Person, visitor: Person) => unknown> = {
  open,
  openHost: (model) => model.host.app || open(model, model.host),
  openVisitor: (model, _, visitor) => open(model, visitor),
  close,
  async leave(model, person) {
    await person.app?.go("/");
    await model.network.wait(200);
    close(model, person);
  },
  async reload(model, person) {
    const route = person.app?.route;
    if (!route) return;
    close(model, person);
    await (person.app = model.network.add(person.folder)).go(route, true);
  },
  hide: (_, person) => person.app?.send({ type: "hide" }),
  join: (_, __, visitor) => join(visitor),
  async openAndJoin(model, _, visitor) {
    await open(model, visitor);
    await model.network.wait(500);
    await join(visitor);
  },
  give: (model) => answer(model, "Give the seat"),
  refuse: (model) => answer(model, "Refuse"),
  async free(model) {
    if (!model.host.app || !model.holder) return;
    await inRoomMenu(model, (app) => walk(app, "Free the seat", "Free the seat"));
    model.holder = undefined;
  },
  lock: (model) => model.host.app && toggleLock(model),
  move,
  moveAgain: move,
  restartRelay: ({ network }) => network.restartRelay(),
};

const isPlaying = ({ app }: Person) =>
  app?.view.play?.stats.some(([label]) => label === "You play");

/**
 * Updates the model when a free seat has been taken. If the host is there, the seat must have gone
 * to a visitor who asked for it and isn't locked out.
 */
function followFreeSeat(model: Model) {
  const askers = model.visitors.filter((it) => it.isAsking && !it.app!.text.includes("newcomers"));
  if (model.holder || !model.host.app || askers.length === 0) return;
  model.holder = askers.find(isPlaying);
  assert.ok(model.holder, "nobody got the free seat");
  model.holder.isAsking = false;
}

function assertScreensAreTrue({ host, holder, visitors, isLocked, state }: Model) {
  const isHere = (name: string) => visitors.some((it) => it.name === name && it.app);
  for (const person of [host, ...visitors].filter((it) => it.app)) {
    const { text, view } = person.app!;
    const shown = JSON.stringify([view.menu, view.play?.message]);
    const claims: [words: RegExp, isTrue: unknown][] = [
      [
        /Waiting for Ann to come|Ann has left|host isn't here|Nobody is host|host is back/,
        !host.app,
      ],
      [/Waiting for (Bo|Cy) to come|(Bo|Cy) has left/, holder && !holder.app],
      [/invites you/, host.app && !holder],
      [/friend to join/, !holder && !isLocked],
      [/are kept out/, isLocked],
      [/(Bo|Cy) isn't here/, holder && !holder.app],
      [/give you the seat/, host.app && holder && person.isAsking],
      [/no newcomers/, isLocked && person !== holder],
      [/At the door: .*Bo|Bo asks/, isHere("Bo")],
      [/At the door: .*Cy|Cy asks/, isHere("Cy")],
      [/You are watching/, host.app && holder && person !== holder],
      [/can't be|another window|closed|Bringing|Connecting/, false],
    ];
    for (const [words, isTrue] of claims) {
      assert.ok(isTrue || !words.test(shown), `${person.name} reads ${words} in ${text}`);
    }
    if (!host.app || text.includes("newcomers")) continue;
    assert.equal(!!isPlaying(person), !!holder && [host, holder].includes(person), text);
    const last = state.moves.at(-1);
    const isUpToDate = !last || !view.play || text.includes(`played ${makeMove(last)}`);
    assert.ok(isUpToDate || person.isAsking, `${person.name} is behind: ${text}`);
  }
}

async function getBackTogether(model: Model, friend: Person) {
  const { network, host } = model;
  for (const person of [host, friend]) if (!person.app) await open(model, person);
  await network.wait(SETTLE_MS);
  if (friend.app!.text.includes("newcomers")) await toggleLock(model);
  await join(friend);
  for (let tries = 0; tries < 4 && model.holder !== friend; tries++) {
    await network.wait(SETTLE_MS);
    followFreeSeat(model);
    if (model.holder !== friend) await answer(model, "Give the seat");
  }
  assert.ok(model.holder === friend, friend.app!.text);
  for (const _ of [host, friend]) {
    await move(model);
    await network.wait(500);
  }
  assertScreensAreTrue(model);
}

/** Plays one "evening", which is a room's life of random actions. Gives the number of actions. */
export async function spendEvening(index: number, dice: Dice): Promise<number> {
  using stack = new DisposableStack();
  const model = await startEvening(stack);
  const { network, host, visitors } = model;
  const steps = [];
  try {
    for (let left = roll(dice, STEPS) + 5; left > 0; left--) {
      const name = pick(dice, Object.keys(ACTIONS));
      const [person, visitor] = [pick(dice, [host, ...visitors]), pick(dice, visitors)];
      steps.push(`${name} ${[person, visitor].map((it) => visitors.indexOf(it))}`);
      await ACTIONS[name](model, person, visitor);
      await network.wait(SETTLE_MS);
      followFreeSeat(model);
      assertScreensAreTrue(model);
    }
    await getBackTogether(model, visitors[roll(dice, 2)]);
  } catch (error) {
    throw new Error(`evening ${index}, after ${steps.join("; ")}`, { cause: error });
  }
  return steps.length;
}
