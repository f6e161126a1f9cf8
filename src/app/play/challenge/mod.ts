/**
 * Adds challenge links to an action screen: Share at a result, and the race against a friend's
 * ghost.
 */
import { messageOf } from "../../../core/problem.ts";
import { withModule } from "../../menus/loading.ts";
import { say } from "../../notices.ts";
import type { Item } from "../../screen.ts";
import type { Shell } from "../../shell.ts";
import type { PlayView } from "../../view.ts";
import type { Launch } from "../game.ts";
import type { Race } from "./race.ts";

export interface Challenges {
  shareItem: Item;
  decorateView(view: PlayView): Partial<PlayView> | undefined;
}

export function challengesOf<State>(shell: Shell, launch: Launch<State>): Challenges {
  const { rival } = launch.playthrough;
  let race: Race | undefined;
  if (rival) {
    import("./race.ts").then((it) => it.loadRace(shell, launch, rival)).then(
      (loaded) => race = loaded,
      (error) => say(shell.notices, `Your friend's game can't be shown. ${messageOf(error)}`),
    ).finally(shell.ports.wake);
  }
  const share = () =>
    withModule(
      shell,
      import("./share.ts"),
      (it) => it.shareResult(shell, launch, race?.comparison()),
    );
  return {
    shareItem: { label: rival ? "Share your reply" : "Share", keys: ["y"], run: share },
    decorateView: (view) => race?.decorateView(view),
  };
}
