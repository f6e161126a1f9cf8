/** Answers the HTTP requests for the site and its stages. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { bytesOf } from "./files.ts";
import { NOT_FOUND_HTML, PAGE } from "./page.ts";
import { isOwnHost, namesOf, pathOf } from "./requests.ts";
import { type Resource, type Resources, uncached } from "./resources.ts";

export interface Site {
  publicUrl?: string;
  /** The page, for a browser that sent this Host header. */
  page(host: string): string;
  resources: Resources;
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
}

function acceptsGzip({ headers }: IncomingMessage): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers["accept-encoding"] ?? "");
}

function send(request: IncomingMessage, response: ServerResponse, resource: Resource): void {
  const { etag } = resource.headers;
  if (etag && request.headers["if-none-match"]?.includes(etag)) {
    response.writeHead(304, resource.headers).end();
    return;
  }
  const gzipped = acceptsGzip(request) ? resource.gzipped : undefined;
  const body = gzipped ?? resource.body;
  response.writeHead(200, {
    ...resource.headers,
    ...gzipped && { "content-encoding": "gzip" },
    "content-length": body.length,
    "x-content-type-options": "nosniff",
  }).end(body);
}

export async function respond(
  { publicUrl, page, resources }: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const host = request.headers.host ?? "";
  if (!isOwnHost(host, publicUrl)) {
    const name = publicUrl ? new URL(publicUrl).hostname : "localhost";
    return refuse(response, 403, `Tricade answers only to ${name}`);
  }
  const path = pathOf(request.url);
  for (const name of namesOf(path, publicUrl)) {
    // If the pack has broken since the server started, its stages are treated as missing.
    const resource = name === "" || name === PAGE
      ? uncached(PAGE, bytesOf(page(host)))
      : await resources(name).catch(() => undefined);
    if (resource) return send(request, response, resource);
  }
  // The page's paths are relative, so they work only after the sub-path's final slash.
  if (publicUrl && path && `${path}/` === new URL(publicUrl).pathname) {
    response.writeHead(302, { location: `${path}/` }).end();
  } else {
    response.writeHead(404, { "content-type": "text/html; charset=utf-8" }).end(NOT_FOUND_HTML);
  }
}
