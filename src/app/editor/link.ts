/** A whole stage in an address: its text, deflated, in URL-safe base 64. */
import { STAGE_LIMIT, tooLarge } from "../../core/limit.ts";
import { packText, unpackText } from "../../core/packed_text.ts";
import { messageOf } from "../../core/problem.ts";
import { shareLink } from "../menus/dialogs.ts";
import { whileLoading } from "../menus/loading.ts";
import { say } from "../notices.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import type { StageText } from "./stage_text.ts";

const MAX_LINK_LENGTH = 32_000;
const TOO_LONG = `a link holds at most ${MAX_LINK_LENGTH} characters`;

export async function makeLink(text: string): Promise<string> {
  const code = await packText(text, "deflate");
  if (code.length > MAX_LINK_LENGTH) throw new Error(`This stage is too large: ${TOO_LONG}`);
  return `/edit?stage=${code}`;
}

/** The text in a link's `stage`. Unpacking stops as soon as it is more than a stage may be. */
export async function readLink(code: string): Promise<string> {
  if (code.length > MAX_LINK_LENGTH) throw new Error(`The link is too long: ${TOO_LONG}`);
  try {
    return await unpackText(code, "deflate", STAGE_LIMIT);
  } catch (error) {
    const oversized = messageOf(error) === tooLarge(STAGE_LIMIT);
    const cause = oversized ? messageOf(error) : "perhaps only a part of it was copied";
    throw new Error(`The link is damaged: ${cause}`);
  }
}

/**
 * The item that copies a stage's link. Only a browser has it, since a terminal doesn't know the
 * site's address.
 */
export function linkItem(
  shell: Shell,
  read: () => Pick<StageText, "text" | "stage">,
): Item | undefined {
  function run() {
    const { text, stage } = read();
    if (!stage) say(shell.notices, "This stage has errors, and can't be played yet.");
    whileLoading(shell, () => makeLink(text), (route) => shareLink(shell, route));
  }
  return shell.ports.browser && { label: "Link", run };
}
