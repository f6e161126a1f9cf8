/**
 * What the games' public entry points share. Their callers may have no type checker, so what they
 * pass is checked here.
 */
import { BUTTONS, IDLE, type Input, makeInputs, MAX_BUTTONS } from "./input.ts";
import { type Parsed, refusal } from "./problem.ts";
import { makeReplayText } from "./replay/format_2.ts";
import type { Rules, Turn } from "./rules.ts";
import { parseSaveText } from "./save.ts";
import { quote } from "./shape.ts";
import { newTimeline, playTurn } from "./timeline.ts";

/**
 * Runs `parse` on the text. If the caller passed something other than a string, that is returned as
 * a problem and not thrown.
 */
export function parseText<T>(text: unknown, parse: (text: string) => Parsed<T>): Parsed<T> {
  if (typeof text === "string") return parse(text);
  return refusal(wrongType("a file's text", "a string", text).message);
}

/**
 * Parses a save and returns only its state. The marks are left out, since only score tables use
 * them.
 */
export function loadState<State>(rules: Rules<State>, text: string): Parsed<State> {
  const parsed = parseText(text, (it) => parseSaveText(rules, it));
  return parsed.ok ? { ...parsed, value: parsed.value.state } : parsed;
}

/**
 * Plays `turns` on a copy of `start`, and returns the replay's text. `readTurn` checks each turn,
 * and throws if it is invalid.
 */
export function replayOf<State>(
  rules: Rules<State>,
  start: State,
  turns: readonly unknown[],
  readTurn: (turn: unknown) => Turn,
): string {
  if (!Array.isArray(turns)) throw wrongType("turns", "a list", turns);
  const log = Array.from(turns, readTurn);
  if (typeof log[0] === "string" && rules.standing(start).outcome !== "unfinished") {
    throw new Error(
      "a replay can't start from a finished game; copy the state before it is played",
    );
  }
  const timeline = newTimeline(rules, rules.copy(start));
  for (const turn of log) playTurn(timeline, turn);
  return makeReplayText([timeline], { marks: [] });
}

/** Any value at all, in a few characters for an error's message. */
export function describeValue(value: unknown): string {
  try {
    return quote(value);
  } catch {
    // JSON has no way to write it.
    return value === undefined ? "undefined" : `this ${typeof value}`;
  }
}

/** The error for a value that is not the kind of thing wanted. */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${describeValue(value)}`);
}

/**
 * Throws unless the value looks like a game's state. `field` is a key that all of that game's
 * states have.
 */
export function checkState<State>(state: State, field: keyof State): void {
  if (state?.[field] === undefined) throw notAState(state);
}

export function notAState(value: unknown): TypeError {
  return wrongType("a state", "what newGame gives, or the value that load gives", value);
}

/** Throws unless the value is one of the choices. */
export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (choices.includes(value)) return;
  const listed = choices.map(quote).join(", ");
  throw new RangeError(`${name} must be one of ${listed}, not ${describeValue(value)}`);
}

/** Throws unless the value is a whole number in the range. */
export function checkWhole(name: string, value: unknown, low: number, high: number): void {
  if (Number.isInteger(value) && Number(value) >= low && Number(value) <= high) return;
  const range = `a whole number from ${low} to ${high}`;
  throw new RangeError(`${name} must be ${range}, not ${describeValue(value)}`);
}

/**
 * Makes a tick's turn from a list with one input for each player. Throws if the list is invalid.
 */
export function turnOf(inputs: unknown): string {
  if (!Array.isArray(inputs)) throw notInputs(inputs);
  return makeInputs(Array.from(inputs, (input) => readInput(input ?? IDLE))) || "-";
}

/**
 * Each player's input for `step`, with an empty list for a missing `held` or `pressed`. It is laxer
 * than `turnOf`, since `step` is promised to ignore what it has no use for, such as an unknown button.
 */
export function completeInputs(inputs: readonly Input[], players: number): Input[] {
  if (inputs === undefined || inputs === null) throw notInputs(inputs);
  const complete: Input[] = [];
  for (let player = 0; player < players; player++) {
    const input = inputs[player] ?? IDLE;
    complete.push(isPlayable(input.held) && isPlayable(input.pressed) ? input : fillIn(input));
  }
  return complete;
}

/** Whether the value can be used as a list of buttons. */
function isPlayable(buttons: Input["held"] | undefined): boolean {
  return typeof buttons?.includes === "function";
}

function fillIn(input: Partial<Input>): Input {
  if (!looksLikeInput(input)) throw notAnInput(input);
  const listed = (name: keyof Input) => {
    const buttons = input[name] ?? [];
    if (isPlayable(buttons)) return buttons;
    if (Symbol.iterator in Object(buttons)) return [...buttons];
    throw wrongType(name, "a list of buttons", buttons);
  };
  return { held: listed("held"), pressed: listed("pressed") };
}

/** Either list may be left out, so `{}` will do. An object with only other keys is a slip. */
function looksLikeInput(value: unknown): value is Partial<Input> {
  if (typeof value !== "object" || value === null) return false;
  if ("held" in value || "pressed" in value) return true;
  return value.constructor === Object && Object.keys(value).length === 0;
}

function notInputs(value: unknown): TypeError {
  return new TypeError(`a tick is a list of each player's input, not ${describeValue(value)}`);
}

function notAnInput(value: unknown): TypeError {
  const example = '{ held: ["left"], pressed: [] }';
  return new TypeError(`an input is like ${example}, not ${describeValue(value)}`);
}

/** Checks one player's input, and throws if it is invalid. */
export function readInput(value: unknown): Input {
  if (!looksLikeInput(value)) throw notAnInput(value);
  const { held, pressed } = value;
  return { held: readButtons("held", held), pressed: readButtons("pressed", pressed) };
}

function readButtons(name: keyof Input, buttons: unknown = []): Input["held"] {
  if (!Array.isArray(buttons) || buttons.length > MAX_BUTTONS) {
    throw wrongType(name, `a list of up to ${MAX_BUTTONS} buttons`, buttons);
  }
  for (const button of buttons) checkChoice(`a button in ${name}`, button, BUTTONS);
  return buttons;
}
