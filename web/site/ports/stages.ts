/** Files from the site's own host: the stages, and whatever `?load=` names. */
import * as v from "valibot";
import { DEBUG_FOLDER, STAGE_INDEX } from "../../../src/app/files/stage_names.ts";
import type { Stages } from "../../../src/app/ports.ts";
import { type Limit, readStream, STAGE_LIMIT } from "../../../src/core/limit.ts";
import { expectValue, messageOf } from "../../../src/core/problem.ts";
import { conform } from "../../../src/core/shape.ts";
import { parseJson } from "../../../src/core/source.ts";
import { IS_ORDERED, LIVE, PACK } from "../build_facts.ts";

/** Rejects with the cause in plain words. */
export async function fetchText(path: string, limit: Limit): Promise<string> {
  const url = new URL(path, location.href);
  if (url.origin !== location.origin) throw new Error("only a path on this site can be opened");
  const response = await fetch(url, { cache: "no-cache" }).catch(() => {
    throw new Error("the site can't be reached");
  });
  if (response.status === 404) throw new Error("the file is missing");
  if (!response.ok) throw new Error(`the host answered with status ${response.status}`);
  return readStream(response.body ?? new Blob().stream(), limit);
}

/** A built site fetches each file once a visit, so a stage never changes during a game. */
const fetched = new Map<string, Promise<string>>();

function read(path: string): Promise<string> {
  const text = fetched.get(path) ??
    fetchText(path.split("/").map(encodeURIComponent).join("/"), STAGE_LIMIT);
  if (!LIVE) fetched.set(path, text);
  text.catch(() => fetched.delete(path));
  return text;
}

// The list of stages comes while the game's code does, which saves a first visit a round trip.
if (!LIVE) read(STAGE_INDEX);

export const stages: Stages = {
  async list(debug) {
    const text = await read(STAGE_INDEX).catch((error) => {
      throw new Error(`${STAGE_INDEX}: ${messageOf(error)}`);
    });
    const index = parseJson(text, STAGE_LIMIT, (source) => conform(source, v.array(v.string())));
    return expectValue(STAGE_INDEX, index)
      .map((path) => path.replace(/^(\.\/)?(levels\/)?/, "levels/"))
      .filter((path) => path.includes(`/${DEBUG_FOLDER}/`) === debug);
  },
  read,
  live: LIVE,
  pack: PACK,
  isOrdered: IS_ORDERED,
};
