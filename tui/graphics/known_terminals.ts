/** Which terminal this is, by its own answers, and what it can be trusted to draw. */
import type { PictureSupport } from "../../src/app/ports.ts";
import { type Protocol, PROTOCOLS } from "../../src/app/settings.ts";
import type { Answers } from "./query.ts";

interface KnownTerminal {
  name: string;
  /** The protocol by which it draws every game properly. */
  protocol: Protocol;
  /** How its device attributes begin, if some versions of it give no name. */
  attributes?: string;
}

/** docs/terminal.md says how each one is known, and why some popular terminals are missing. */
const KNOWN_TERMINALS: KnownTerminal[] = [
  { name: "kitty", protocol: "kitty" },
  { name: "Konsole", protocol: "kitty" },
  { name: "ghostty", protocol: "kitty" },
  { name: "XTerm", protocol: "sixel" },
  { name: "foot", protocol: "sixel" },
  { name: "mlterm", protocol: "sixel", attributes: "63;1;2;3;4;6;7;15;18;22;29" },
  { name: "Windows Terminal", protocol: "sixel", attributes: "61;4;6;7;14" },
];

/**
 * Multiplexers report their own name and abilities, whichever terminal they run in. Only the cell
 * size comes from the real terminal, so it is added to the name to tell those terminals apart.
 */
const MULTIPLEXERS = ["Zellij", "tmux"];

/** No sixel image of ours has more colours. xterm may have only 16. */
const LEAST_COLOURS = 64;

function nameOf({ name, attributes, cell }: Answers): string {
  if (name && cell && MULTIPLEXERS.includes(name)) return `${name} ${cell.width}x${cell.height}`;
  const hasAttributes = (it: KnownTerminal) => `${attributes};`.startsWith(`${it.attributes};`);
  return name ?? KNOWN_TERMINALS.find(hasAttributes)?.name ?? `unnamed ${attributes}`;
}

export function supportOf(answers: Answers): PictureSupport {
  const { kitty, sixel, cell, colours = Infinity } = answers;
  const claims = { kitty, sixel: sixel && colours >= LEAST_COLOURS };
  const name = nameOf(answers);
  return {
    name,
    claimed: cell ? PROTOCOLS.filter((it) => claims[it]) : [],
    known: KNOWN_TERMINALS.find((it) => it.name === name)?.protocol,
  };
}
