/** Keeps the address bar and the app's route in step, so that Back and reload work. */
import type { AppEvent } from "../../src/app/events.ts";

/** Marks an entry of the history as one that the app has shown before. */
const VISITED = "visited";

export interface Address {
  /** Tells the app where the address bar points. */
  follow(): void;
  /** Notes that the player has done something, so the next change of route is a new entry. */
  acted(): void;
  show(route: string): void;
}

export function createAddress(send: (event: AppEvent) => void): Address {
  const current = () => location.hash.slice(1) || "/";
  const pathOf = (route: string) => route.split("?")[0];
  let shown = current();
  let following = true;

  function follow() {
    const revisit = history.state === VISITED;
    [shown, following] = [current(), true];
    history.replaceState(VISITED, "");
    send({ type: "route", route: shown, revisit });
  }
  addEventListener("popstate", follow);

  return {
    follow,
    acted: () => following = false,
    show(route) {
      if (route === shown) return;
      const replaces = following || pathOf(route) === pathOf(shown);
      history[replaces ? "replaceState" : "pushState"](VISITED, "", `#${shown = route}`);
    },
  };
}
