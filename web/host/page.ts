/** The site's one page, and the manifest that lets it install as an app. */
import { creditOf } from "../../src/app/files/find_pack.ts";
import { ALL_TITLES } from "../../src/app/games.ts";
import type { Pack, Stages } from "../../src/app/ports.ts";
import { ROUTE_START } from "../../src/core/address.ts";
import type { Bundle } from "./bundle.ts";

const TITLE = `Tricade: ${ALL_TITLES}`;
const DESCRIPTION = "Three classic games that load at once, play on any phone and work offline.";
const COLOUR = "#0b0c14";
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

export const PAGE = "index.html";
/** The icons' sizes in pixels. The first is shown on the browser's tab. */
export const ICON_SIDES = [32, 192, 512];
export const iconName = (side: number): string => `icon-${side}.png`;
export const PREVIEW_NAME = "preview.png";
/** The name that static hosts look for. */
export const NOT_FOUND_NAME = "404.html";
export const MANIFEST_NAME = "manifest.json";

/** What the page is made from. `web/site/build_facts.ts` reads it back. */
export interface Facts {
  live: boolean;
  stages: Pick<Stages, "pack" | "isOrdered">;
  /** The relay's address as the page gives it, which may be relative, and in full. */
  relay?: { href: string; url: string };
  /** Where a friend opens this site, if the server knows better than the page's own address. */
  friendsUrl?: string;
}

/** Whether a page's policy can name this address. Its grammar has no IPv6 addresses or underscores. */
export function fitsPolicy(url: string): boolean {
  return /^[a-z\d.-]+$/.test(new URL(url).hostname);
}

/** The relay is named even when it is the page's own: older Safari's 'self' leaves out WebSockets. */
function policyFor(relay: Facts["relay"]): string {
  if (!relay || !fitsPolicy(relay.url)) return POLICY;
  return `${POLICY}; connect-src 'self' ${new URL(relay.url).origin.replace(/^http/, "ws")}`;
}

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function attribute(name: string, value: string | undefined): string {
  return value === undefined ? "" : ` ${name}="${escaped(value)}"`;
}

/** A site that is built from a pack with a title goes by that. */
function wordsFor(pack: Pack): { name: string; title: string; description: string } {
  if (!pack.title) return { name: "Tricade", title: TITLE, description: DESCRIPTION };
  const description = `${creditOf(pack)}: Battle City stages to play at once, on any phone.`;
  return { name: pack.title, title: creditOf(pack), description };
}

export function pageHtml({ script, style, font, firstGame, worker }: Bundle, facts: Facts): string {
  const { live, stages, relay, friendsUrl } = facts;
  // The pack's path on the builder's machine is private, so it stays out of the page.
  const { path: _, ...pack } = stages.pack;
  const flags = `${live ? " data-live" : ""}${stages.isOrdered ? " data-ordered" : ""}`;
  const attributes = attribute("data-pack", JSON.stringify(pack)) + flags +
    attribute("data-relay", relay?.href) + attribute("data-url", friendsUrl);
  const title = escaped(wordsFor(pack).title);
  const description = escaped(wordsFor(pack).description);
  return `<!doctype html>
<html lang="en" data-worker="${worker}"${attributes}>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(relay)}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title}</title>
<meta name="description" content="${description}">
<meta name="theme-color" content="${COLOUR}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${PREVIEW_NAME}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="${iconName(ICON_SIDES[0])}">
<link rel="manifest" href="${MANIFEST_NAME}">
<link rel="stylesheet" href="${style}">
<link rel="preload" href="${font}" as="font" crossorigin>
<script type="module" src="${script}"></script>
<link rel="modulepreload" href="${firstGame}">
<div id="page"><p class="unserved">Tricade needs JavaScript and a web server. If you opened this file
from disk, run <code>deno task serve</code>, or <code>python3 -m http.server</code> in this folder.</p></div>
`;
}

export function manifestJson(pack: Pack): string {
  const { name, description } = wordsFor(pack);
  return JSON.stringify({
    name,
    description,
    start_url: ".",
    display: "standalone",
    background_color: COLOUR,
    theme_color: COLOUR,
    icons: ICON_SIDES.map((side) => ({
      src: iconName(side),
      sizes: `${side}x${side}`,
      type: "image/png",
    })),
  });
}

/**
 * What a host answers for a path that it doesn't have. A link whose `#` a chat app has escaped names
 * such a path, so this page puts the `#` back. Its script is inline, since the page can't know where
 * the site's folder is.
 */
export const NOT_FOUND_HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not found</title>
<p>There is no page here. If the address has %23 in it, put # in its place.</p>
<script>
const mark = ${ROUTE_START};
if (mark.test(location.pathname)) location.replace(location.href.replace(mark, "#"));
</script>
`;
