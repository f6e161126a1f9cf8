/** The names that a settings file may give to a key. */
import { foldKey } from "../../core/source.ts";
import { codeOf } from "./key_press.ts";

const NAMES =
  `Space Enter Tab Escape Backspace Insert Delete Home End PageUp PageDown Pause CapsLock
  NumLock ScrollLock PrintScreen ContextMenu ArrowUp ArrowDown ArrowLeft ArrowRight WheelUp WheelDown
  Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash Minus Equal Backquote
  Convert NonConvert KanaMode`.split(/\s+/);

/** What people, and older browsers, call some of them. */
const OTHER_NAMES = new Map([
  ["spacebar", "Space"],
  ["return", "Enter"],
  ["esc", "Escape"],
  ["del", "Delete"],
  ...["Up", "Down", "Left", "Right"].map((way) => [foldKey(way), `Arrow${way}`] as const),
]);

const NUMBERED = /^(key|place)([a-z])$|^(digit|numpad|lang)(\d)$|^(f)(\d\d?)$/;
/** Families of rare keys. Their names are accepted only as a browser spells them. */
const RARE = /^(Numpad|Intl|Media|Audio|Browser|Launch)[A-Z]\w{1,20}$/;

/** The position that a character or a name means, in any case; undefined if it is no key. */
export function codeNamed(name: string): string | undefined {
  if ([...name].length === 1) return codeOf(name);
  if (RARE.test(name)) return name;
  const folded = foldKey(name);
  const [family, member] = folded.match(NUMBERED)?.slice(1).filter(Boolean) ?? [];
  if (family) return family[0].toUpperCase() + family.slice(1) + member.toUpperCase();
  return OTHER_NAMES.get(folded) ?? NAMES.find((it) => foldKey(it) === folded);
}
