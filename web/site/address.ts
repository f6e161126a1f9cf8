/**
 * Keeps the browser's history in step with the open screens, an entry for each. So Back closes the
 * top screen, and a reload returns to it.
 */
import type { AppEvent } from "../../src/app/events.ts";
import { leftOut, takeNumber } from "../../src/app/play/address.ts";
import type { Flags } from "../../src/app/shell.ts";
import { parseQuery, splitAtRoute } from "../../src/core/address.ts";

export interface Address {
  /** Tells the app where the address bar points. */
  follow(): void;
  /** Takes the address of each open screen, bottom first. */
  show(routes: string[]): void;
}

/** The parameters that a player may put before the `#` by mistake. Any other may be the host's own. */
const ROUTE_PARAMETERS = ["stage", "pack", "difficulty", "moves", "position"];

/**
 * The least time between two changes of an address's query, as when a held key steps through a
 * study. Safari throws an error if the history is changed more than 100 times in 30 seconds.
 */
const QUERY_GAP_MS = 400;

/** Reads the parameters before the `#`. It is called first, and puts back a `#` that was escaped. */
export function readFlags(warn: (message: string) => void): Flags {
  const [page, route] = splitAtRoute(location.href);
  if (route && !location.hash) history.replaceState(history.state, "", `${page}#${route}`);
  const query = parseQuery(location.search);
  for (const [name, value] of query) {
    if (ROUTE_PARAMETERS.includes(name)) warn(leftOut(name, value, "it goes after the #"));
  }
  const seed = takeNumber(query, "seed", warn);
  return { debug: query.has("debug"), mute: query.has("mute"), seed: seed && seed >>> 0 };
}

/** The screens' addresses as far up as the current entry, if the app has shown that entry. */
function routesInHistory(): string[] | undefined {
  return history.state?.routes;
}

function pathsOf(routes: string[]): string {
  return routes.map((route) => route.split("?")[0]).join(" ");
}

export function createAddress(send: (event: AppEvent) => void): Address {
  let wanted: string[] = [];
  /** Whether the browser has yet to make a step back that was asked for here. */
  let isGoingBack = false;
  /** Whether a query has changed too recently for another change to be made. */
  let isResting = false;

  function follow() {
    wanted = [];
    send({ type: "route", route: location.hash.slice(1) || "/", revisit: history.state !== null });
  }

  function putInHistory(method: "pushState" | "replaceState", depth: number) {
    history[method]({ routes: wanted.slice(0, depth + 1) }, "", `#${wanted[depth]}`);
  }

  function catchUp() {
    if (isGoingBack || wanted.length === 0) return;
    const shown = routesInHistory() ?? [""];
    const differs = shown.findIndex((route, depth) => route !== wanted[depth]);
    // The deepest history entry that can stay. An entry beneath the top can be changed only by
    // going back to it.
    const depth = Math.min(
      differs < 0 ? shown.length : differs,
      shown.length - 1,
      wanted.length - 1,
    );
    if (depth < shown.length - 1) {
      isGoingBack = true;
      return history.go(depth - (shown.length - 1));
    }
    if (shown[depth] !== wanted[depth]) putInHistory("replaceState", depth);
    for (let next = depth + 1; next < wanted.length; next++) putInHistory("pushState", next);
  }

  function catchUpAndRest() {
    if (isResting) return;
    const shown = wanted;
    catchUp();
    isResting = true;
    setTimeout(() => {
      isResting = false;
      if (wanted !== shown) catchUpAndRest();
    }, QUERY_GAP_MS);
  }

  addEventListener("popstate", () => {
    if (!isGoingBack) return follow();
    isGoingBack = false;
    catchUp();
  });

  return {
    follow,
    show(routes) {
      if (routes.length === wanted.length && routes.every((it, i) => it === wanted[i])) return;
      const isSameScreens = pathsOf(routes) === pathsOf(wanted);
      wanted = routes;
      if (isSameScreens) catchUpAndRest();
      else catchUp();
    },
  };
}
