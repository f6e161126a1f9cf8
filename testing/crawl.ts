/** Finds every screen and every button by trying them, so that a new one needs no new test. */
import assert from "node:assert/strict";
import { isGameId } from "../src/app/games.ts";

/** These are alike whichever game opens them. */
const SHARED_SCREENS = ["options", "keys", "dialog"];
/** Many times what a crawl needs. If it gets this far, `nameOf` is taking old screens for new. */
const MAX_BUTTONS = 3000;

/** Someone at the app, in whatever front end. */
export interface Visitor {
  /** `heading` is a dialog's or a result's title. `buttons` are the labels that can be chosen. */
  look(): Promise<{ route: string; heading?: string; buttons: string[] }>;
  /** Works the button with this label, and checks whatever the test is about. */
  work(label: string): Promise<void>;
  leave?(): void;
}

/** Rows, tiles and moves that begin with a number are all one button, and so are "Stage 1" and "Stage 2". */
const kindOf = (label) => label.replace(/^[✓ ]*\d+\b.*|\b[a-s]?\d+\b/g, "N");

/**
 * A screen is known by its game and the end of its address, with ids left out. Dialogs all
 * have one address, and a result has its game's, so the first word of their title tells them apart.
 */
function nameOf({ route, heading = "" }) {
  const steps = route.split("?")[0].split("/").map((it) => /\d/.test(it) ? "ID" : it);
  const [game, last] = [steps.find(isGameId) ?? "", steps.at(-1)];
  const isShared = SHARED_SCREENS.includes(last);
  const place = isShared ? last : `${game} ${last === "ID" ? steps.slice(-2).join("/") : last}`;
  return `${place} ${heading.split(/\W/)[0]}`.trim();
}

/** A path with its detours left out: the steps that only led back to a screen that it had been on. */
function withoutDetours(path, destination) {
  const direct = [];
  for (const step of [...path, { screen: destination }]) {
    const earlier = direct.findIndex((it) => it.screen === step.screen);
    direct.splice(earlier < 0 ? direct.length : earlier, Infinity, step);
  }
  return direct.slice(0, -1);
}

/** Works the buttons of a path in turn, as far as they are there, and gives the steps that it took. */
async function follow(visitor, path) {
  for (const [index, { kind }] of path.entries()) {
    const label = (await visitor.look()).buttons.find((it) => kindOf(it) === kind);
    if (label === undefined) return path.slice(0, index);
    await visitor.work(label);
  }
  return path;
}

/**
 * Works every button of every screen that can be reached from each start. When it has done all that
 * it can where it is, it starts afresh and goes back to a button that it has seen. It returns the
 * buttons, as `SCREEN: BUTTON`, that it `worked`, and any that it saw but never found again.
 */
export async function crawl(starts: (() => Promise<Visitor>)[]) {
  const [seen, worked] = [new Set<string>(), new Set<string>()];
  for (const start of starts) {
    /** Ways back to buttons that have been seen. */
    const ways = [];
    for (let way = { path: [] }; way; way = ways.find((it) => !it.isTried && !worked.has(it.key))) {
      way.isTried = true;
      const visitor = await start();
      for (let path = await follow(visitor, way.path);;) {
        const looked = await visitor.look();
        const screen = nameOf(looked);
        const keyOf = (label) => `${screen}: ${kindOf(label)}`;
        for (const key of looked.buttons.map(keyOf).filter((it) => !seen.has(it))) {
          seen.add(key);
          // A detour may be what made the button appear, so the whole path is the second choice.
          ways.push({ key, path: withoutDetours(path, screen) }, { key, path });
        }
        const label = looked.buttons.find((it) => !worked.has(keyOf(it)));
        if (label === undefined) break;
        worked.add(keyOf(label));
        assert.ok(worked.size < MAX_BUTTONS, `the crawl goes on for ever, at ${keyOf(label)}`);
        await visitor.work(label);
        path = [...path, { screen, kind: kindOf(label) }];
      }
      visitor.leave?.();
    }
  }
  return { worked: [...worked], missed: [...seen].filter((key) => !worked.has(key)) };
}
