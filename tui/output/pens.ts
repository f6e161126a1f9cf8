/** A cell's style as the sequences that set it, in whatever colours the terminal has. */
import { kit } from "../kit.ts";
import { type Abilities, basicColour } from "./abilities.ts";
import { inkOf, isBold, paperOf, standsOut } from "./canvas.ts";

export interface Pen {
  ink: string;
  paper: string;
  weight: string;
}

const REVERSE_ON = "\x1b[7m";
const REVERSE_OFF = "\x1b[27m";
const [BLACK, BRIGHT] = [0, 8];
const SGR = { ink: 30, brightInk: 90, paper: 40 };

const weightOf = (bold: boolean) => bold ? kit.optimized.bold : kit.optimized.noBold;

/** Papers are never bright, since a Linux console has no such thing. */
function basicPen(packed: number): Pen {
  const paper = basicColour(paperOf(packed)) % BRIGHT;
  const wanted = basicColour(inkOf(packed));
  const ink = wanted !== paper ? wanted : paper === BLACK ? BLACK + BRIGHT : BLACK;
  return {
    ink: `\x1b[${(ink < BRIGHT ? SGR.ink : SGR.brightInk) + ink % BRIGHT}m`,
    paper: `\x1b[${SGR.paper + paper}m`,
    // Many terminals turn bold black grey.
    weight: weightOf(isBold(packed) && ink !== BLACK),
  };
}

export function penFor(packed: number, colours: Abilities["colours"]): Pen {
  if (colours === 16) return basicPen(packed);
  const weight = weightOf(isBold(packed));
  if (colours === 0) {
    return { ink: "", paper: standsOut(packed) ? REVERSE_ON : REVERSE_OFF, weight };
  }
  const { color256, bgColor256 } = kit.optimized;
  return { ink: color256[inkOf(packed)], paper: bgColor256[paperOf(packed)], weight };
}
