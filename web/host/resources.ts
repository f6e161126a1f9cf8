/**
 * What the server has to give, by name. A name is only ever looked up among the site's files, and
 * never joined to a folder.
 */
import { extname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Stages } from "../../src/app/ports.ts";
import { ASSETS } from "./bundle.ts";
import { digestOf, type Files } from "./files.ts";
import { levelFiles } from "./levels.ts";

export interface Resource {
  body: Uint8Array;
  gzipped?: Uint8Array;
  headers: Record<string, string>;
}

export type Resources = (name: string) => Promise<Resource | undefined>;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".ttf": "font/ttf",
  ".png": "image/png",
};

/** A stage is JSON whatever its name, so that no file of a pack is ever run as a page. */
function typeOf(name: string): string {
  return !name.startsWith("levels/") && TYPES[extname(name)] || "application/json";
}

export function uncached(name: string, body: Uint8Array): Resource {
  return { body, headers: { "content-type": typeOf(name), "cache-control": "no-store" } };
}

async function cacheable(name: string, body: Uint8Array): Promise<Resource> {
  const isNamedByContent = name.startsWith(`${ASSETS}/`);
  const headers = {
    "content-type": typeOf(name),
    "cache-control": isNamedByContent ? "max-age=31536000, immutable" : "no-cache",
    "etag": `W/"${digestOf(body)}"`,
    "vary": "accept-encoding",
  };
  const gzipped = await promisify(gzip)(body);
  return { body, headers, gzipped: gzipped.length < body.length ? gzipped : undefined };
}

/** For an author on this machine: stages are read from disk as they are asked for. */
export function liveResources(program: Files, stages: Stages): Resources {
  return async (name) => {
    const files = name.startsWith("levels/") ? await levelFiles(stages, { only: name }) : program;
    const body = files.get(name);
    return body && uncached(name, body);
  };
}

/** For a network: all is read and compressed once, so that no page load holds up the relay. */
export async function fixedResources(files: Files): Promise<Resources> {
  const resources = new Map<string, Resource>();
  for (const [name, body] of files) resources.set(name, await cacheable(name, body));
  return (name) => Promise.resolve(resources.get(name));
}
