/** A setting whose value is typed. It goes into the file as it is, and the stage's problems say if it is wrong. */
import { TEXT_LIMITS } from "../../games/battle_city/mod.ts";
import { askText } from "../menus/dialogs.ts";
import type { Item } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { formatSeconds, parseSeconds, TIME_KEYS } from "./seconds.ts";
import { shorten, textOf } from "./written.ts";

const LONGEST_SHOWN = 24;
const TEXT_KEYS = ["stage_name", "hint"];
const WHOLE_NUMBER = /^\s*-?\d+\s*$/;

interface Setting {
  key: string;
  label: string;
  detail: string;
  /** Its value in the file. */
  written: unknown;
  /** What is shown if the file has none. */
  absent: string | number;
  /** Undefined, for an empty box, takes the key out of the file. */
  store(value: unknown): void;
}

export function typedItem(shell: Shell, setting: Setting): Item {
  const { key, label, detail, written, absent, store } = setting;
  const isTime = TIME_KEYS.includes(key);
  const show = (text: string) =>
    isTime && WHOLE_NUMBER.test(text) ? formatSeconds(Number(text)) : text;

  function valueOf(typed: string): unknown {
    if (!typed.trim()) return undefined;
    if (isTime) return parseSeconds(typed) ?? typed;
    return WHOLE_NUMBER.test(typed) && !TEXT_KEYS.includes(key) ? Number(typed) : typed;
  }

  const text = show(textOf(written));
  const input = { label, text, length: TEXT_LIMITS.hint };
  const title = isTime ? `${label}, in seconds` : label;
  return {
    label,
    value: shorten(text, LONGEST_SHOWN) || show(`${absent}`),
    detail,
    run: () => askText(shell, title, input, (typed) => store(valueOf(typed))),
  };
}
