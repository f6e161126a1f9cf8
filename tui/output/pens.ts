/** A cell's style as the sequences that set it, in whatever colours the terminal has. */
import { ESCAPES, type Switch } from "../kit.ts";
import { type Abilities, basicColour } from "./abilities.ts";
import { inkOf, isBold, paperOf, standsOut } from "./canvas.ts";

export interface Pen {
  ink: string;
  paper: string;
  weight: string;
}

const [BLACK, BRIGHT] = [0, 8];
const SGR = { ink: 30, brightInk: 90, paper: 40 };

const turned = ({ on, off }: Switch, wanted: boolean) => wanted ? on : off;

/** Papers are never bright, since a Linux console has no such thing. */
function basicPen(packed: number): Pen {
  const paper = basicColour(paperOf(packed)) % BRIGHT;
  const wanted = basicColour(inkOf(packed));
  const ink = wanted !== paper ? wanted : paper === BLACK ? BLACK + BRIGHT : BLACK;
  return {
    ink: `\x1b[${(ink < BRIGHT ? SGR.ink : SGR.brightInk) + ink % BRIGHT}m`,
    paper: `\x1b[${SGR.paper + paper}m`,
    // Many terminals turn bold black grey.
    weight: turned(ESCAPES.bold, isBold(packed) && ink !== BLACK),
  };
}

export function penFor(packed: number, colours: Abilities["colours"]): Pen {
  if (colours === 16) return basicPen(packed);
  const weight = turned(ESCAPES.bold, isBold(packed));
  if (colours === 0) {
    return { ink: "", paper: turned(ESCAPES.inverse, standsOut(packed)), weight };
  }
  return { ink: `\x1b[38;5;${inkOf(packed)}m`, paper: `\x1b[48;5;${paperOf(packed)}m`, weight };
}
