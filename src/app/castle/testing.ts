/** What the tests of Castle's screens share. */
import type { startApp } from "../../../testing/app.ts";
import { REPLY_MS } from "./thinking.ts";

/** Types a move, and waits for what comes of it. */
export async function typeMove(player: ReturnType<typeof startApp>, move: string): Promise<void> {
  await player.press(`t ${[...move].join(" ")} Enter`);
  await player.wait(REPLY_MS);
  await player.until(() => !/…/.test(player.view.play!.message!));
}
