/**
 * Reads every kind of link, such as `https://example.com/#/castle?moves=c8-c9`. A chat app may hand
 * a link over with the sentence's punctuation on its end, with tracking parameters added, with its
 * symbols escaped, or inside a redirect of its own. All of that is undone here, and nowhere else.
 */

/** The part of a link after its `#`, which is called its route. */
export interface Address {
  /** The route's path, in lower case. */
  steps: string[];
  query: URLSearchParams;
}

export interface Link {
  /** What comes before the `#`. It is absent if that is no web address. */
  site?: URL;
  route: string;
}

/** Enough for any link of ours, and the words round it. */
export const MAX_MESSAGE_LENGTH = 40_000;

/** The `#` that begins a route, or that mark as it looks when it has been escaped once or more. */
export const ROUTE_START = /(?:#|%(?:25)*23)(?=\/|%(?:25)*2F)/i;

/** The parameters that chat apps, mailers and social sites add to count clicks. */
const TRACKING = /[?&](?:utm_\w+|\w+clid|igsh\w*|mc_\w+|mibextid|ref|ref_src|si)=[^?&]*/gi;

/**
 * Punctuation that follows a link. Our own names and values always end with a letter, a digit, `_`,
 * `-` or `/`, so anything else at the end can be dropped.
 */
const PUNCTUATION_AT_END = /(?<=^|[\p{L}\p{N}_/-])[^\p{L}\p{N}_/-]+$/u;

/** A challenge's code, which is sent by itself where there is no site to link to. */
const BARE_CODE = /\btricade\d+\.[\w.-]*/;

/**
 * A line break before a last run of text with no spaces. That text is taken to be the rest of a
 * wrapped link.
 */
const WRAP = /\n(?=\S+$)/gm;

/** Undoes percent-encoding. Unlike `decodeURIComponent`, it leaves a stray `%` as it is. */
function unescaped(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get("text")!;
}

function withoutPunctuation(text: string): string {
  return text.replace(PUNCTUATION_AT_END, "");
}

/** Reads the parameters on either side of a link's `#`. */
export function parseQuery(search: string): URLSearchParams {
  const text = `&${search.replace(/^\?/, "")}`.replace(/&amp;/gi, "&").replace(TRACKING, "");
  const isEscaped = !text.includes("=") && /%3D/i.test(text);
  if (isEscaped) return parseQuery(unescaped(text));
  const pairs = [...new URLSearchParams(text)]
    .map(([name, value]) => [withoutPunctuation(name), withoutPunctuation(value)]);
  return new URLSearchParams(pairs.filter(([name, value]) => name || value));
}

export function parseRoute(route: string): Address {
  const [path, ...searches] = route.split("#")[0].split(/\?|%3F/i);
  // A browser escapes the letters of a pack's id that are not Latin.
  const steps = withoutPunctuation(unescaped(path)).toLowerCase().split("/").filter(Boolean);
  return { steps, query: parseQuery(searches.join("&")) };
}

/** Cuts an address in two at the start of its route. With no route, the second part is empty. */
export function splitAtRoute(address: string): [page: string, route: string] {
  const mark = address.match(ROUTE_START) ?? address.match(/#/);
  if (!mark) return [address, ""];
  return [address.slice(0, mark.index), address.slice(mark.index! + mark[0].length)];
}

/** People leave out the `http://` of an address on their own network. */
export function webAddress(text: string): URL | undefined {
  try {
    const url = new URL(/^[a-z]+:\/\//i.test(text) ? text : `http://${text}`);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Joins up the lines of a link that a terminal or a mailer has wrapped. */
export function unwrapped(text: string): string {
  return text.split(/[\r\n]+/).map((line) => line.trim()).join("\n").replace(WRAP, "").trim();
}

/** The first link with a route in some text, which may be a whole message. */
export function findLink(text: string): Link | undefined {
  const words = unwrapped(text).replace(/\p{Cf}/gu, "").split(/[\s<>|"]|\]\(/);
  const word = words.find((it) => ROUTE_START.test(it));
  const code = words.join(" ").match(BARE_CODE)?.[0];
  if (!word) return code ? { route: `/challenge?code=${code}` } : undefined;
  const start = word.search(/https?:\/\//i);
  const address = start < 0 ? word.replace(/^[('*`“‘«]+/, "") : word.slice(start);
  // A redirect has the real link as one of its own parameters.
  const redirected = [...webAddress(address)?.searchParams.values() ?? []]
    .find((it) => /^https?:/i.test(it) && ROUTE_START.test(it));
  if (redirected) return findLink(redirected);
  const [page, route] = splitAtRoute(address);
  return { site: webAddress(page), route };
}

/**
 * Reads a parameter and removes it. Whatever is left in a query at the end was not used, and the
 * player can be told so.
 */
export function takeValue(query: URLSearchParams, name: string): string | undefined {
  const [value, ...others] = query.getAll(name);
  query.delete(name);
  for (const other of others) if (other !== value) query.append(name, other);
  return value;
}
