/** A static host for the built site. It is a strict one: a sub-path, and a tight policy. */
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { builtSite } from "../../testing/built_site.ts";

const FOLDER = "/some/games/";
const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
  "font-src 'self'; connect-src 'self'; manifest-src 'self'";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".ttf": "font/ttf",
  ".png": "image/png",
};
const HTML = { "content-type": TYPES[".html"] };

export type Host = Awaited<ReturnType<typeof startHost>>;

export async function startHost() {
  const files = await builtSite();

  function respond(request: Request): Response {
    const { pathname } = new URL(request.url);
    const name = decodeURIComponent(pathname.slice(FOLDER.length)) || "index.html";
    if (!pathname.startsWith(FOLDER)) host.strays.push(pathname);
    host.asked.push(name);
    const found = files.has(name) ? name : host.fallback;
    if (!found) return new Response(files.get("404.html"), { status: 404, headers: HTML });
    const headers = {
      "content-type": TYPES[extname(found)],
      "content-security-policy": POLICY,
      // As on GitHub Pages. An update has to get past the browser's own cache too.
      "cache-control": "max-age=600",
    };
    const body = files.get(found)!;
    if (!host.gzips) return new Response(body, { headers });
    return new Response(new Uint8Array(gzipSync(body)), {
      headers: { ...headers, "content-encoding": "gzip" },
    });
  }

  const stopping = new AbortController();
  const options = { hostname: "127.0.0.1", port: 0, signal: stopping.signal, onListen() {} };
  const server = Deno.serve(options, respond);
  const host = {
    url: `http://127.0.0.1:${server.addr.port}${FOLDER}`,
    /** A test may change them. */
    files,
    /** The file that answers for any that is missing, as on a host for single-page apps. */
    fallback: undefined as string | undefined,
    /** Whether it compresses, as a real host does. Only a measure of speed needs that. */
    gzips: false,
    asked: [] as string[],
    /** Paths asked for outside the site's folder. */
    strays: [] as string[],
    /** Puts these stages in place of the campaign. */
    setStages(...texts: string[]) {
      const names = texts.map((_, index) => `level0${index + 1}.json`);
      names.forEach((name, index) => files.set(`levels/${name}`, texts[index]));
      files.set("levels/index.json", JSON.stringify(names));
    },
    async stop() {
      stopping.abort();
      await server.finished;
    },
  };
  return host;
}
