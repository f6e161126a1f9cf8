import assert from "node:assert/strict";
import * as fc from "fast-check";
import { shortcutOf } from "../../src/app/keys/key_press.ts";
import { createDecoder } from "./decode.ts";
import { createReader } from "./sequences.ts";

const decode = (sequence) => createDecoder()(sequence);

Deno.test("each form of a key that terminals send has the same name", () => {
  const forms = {
    ArrowUp: ["\x1b[A", "\x1bOA", "\x1b[1;129A", "\x1b[<64;1;1M"],
    Enter: ["\r", "\n", "\x1bOM"],
    Backspace: ["\x7f", "\b"],
    F1: ["\x1bOP", "\x1b[11~", "\x1b[[A"],
    Home: ["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[1;2H", "\x1b[1;129H", "\x1b[57423u"],
    End: ["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1b[1;2F", "\x1b[1;129F", "\x1b[57424u"],
    "0": ["0", "\x1bOp", "\x1b[57399u"],
    "9": ["9", "\x1bOy", "\x1b[57408u"],
    ".": [".", "\x1bOn", "\x1b[57409u"],
    "-": ["-", "\x1bOm", "\x1b[57412u"],
    "+": ["+", "\x1bOk", "\x1b[57413u"],
    Insert: ["\x1b[2~"],
    Delete: ["\x1b[3~"],
    Escape: ["\x1b"],
    Tab: ["\t", "\x1b[Z"],
  };
  for (const [name, sequences] of Object.entries(forms)) {
    for (const sequence of sequences) {
      const read = decode(sequence).map(({ key, phase }) => [key.name, phase]);
      assert.deepEqual(read, [[name, "typed"]], JSON.stringify(sequence));
    }
  }
});

Deno.test("keypad Enter is told from Enter, also as tmux sends it", () => {
  const codes = ["\r", "\x1bOM", "\n"].map((it) => decode(it)[0].key.code);
  assert.deepEqual(codes, ["Enter", "NumpadEnter", "NumpadEnter"]);
});

Deno.test("a capital has Shift, and a control character has Ctrl", () => {
  assert.deepEqual(decode("N")[0].key, { code: "KeyN", name: "N", shift: true });
  assert.deepEqual(decode("\x0e")[0].key, { code: "KeyN", name: "n", ctrl: true });
});

Deno.test("the left button's press, drag and release come in cells from 0", () => {
  const events = ["0;5;3M", "32;6;3M", "0;6;3m"].flatMap((it) => decode(`\x1b[<${it}`));
  assert.deepEqual(events.map(({ phase, x, y }) => `${phase} ${x},${y}`), [
    "down 4,2",
    "drag 5,2",
    "up 5,2",
  ]);
});

Deno.test("keys are presses once the terminal has said that it sends releases", () => {
  const next = createDecoder();
  assert.equal(next("\x1b[A")[0].phase, "typed");
  assert.deepEqual(next("\x1b[?31u"), [{ type: "releases" }]);
  assert.equal(next("\x1b[A")[0].phase, "down");
});

/** The last event of each sequence, from a terminal that sends releases. */
function inKitty(...sequences) {
  const next = createDecoder();
  next("\x1b[?31u");
  return sequences.map((it) => next(`\x1b[${it}`).at(-1));
}

Deno.test("a second press with no release between is a repeat, unless the focus was lost", () => {
  const [press, release] = ["112;;112u", "112;1:3u"];
  const phases = inKitty(press, press, press, release, press, "O", press).map((it) => it.phase);
  assert.deepEqual(phases, ["down", "repeat", "repeat", "up", "down", undefined, "down"]);
});

Deno.test("Ctrl+C is Ctrl+C on every layout, whether or not the terminal sends a base key", () => {
  const withCtrl = (letter, base = "") =>
    shortcutOf(inKitty(`${letter.codePointAt(0)}${base};5u`)[0].key);
  for (const letter of "cсцъψבؤزცㅊแգ") {
    assert.equal(withCtrl(letter), "ctrl+c", letter);
    assert.equal(withCtrl(letter, "::99"), "ctrl+c", letter);
  }
  // Dvorak has C where the US layout has I.
  assert.equal(withCtrl("c", "::105"), "ctrl+c");
  assert.deepEqual([..."ядыт"].map((it) => withCtrl(it)), ["ctrl+z", "ctrl+l", "ctrl+s", "ctrl+n"]);
});

Deno.test("on layouts of other scripts, keys are known by their places", () => {
  const typedAtDWASP = ["вцфыз", "ВЦФЫЗ", "вцфіз", "δςασπ", "ג'שדפ", "يصشسح", "یصشسح", "กไฟหย"];
  for (const characters of [...typedAtDWASP, "ㅇㅈㅁㄴㅔ", "დწასპ"]) {
    const next = createDecoder();
    const keys = [...characters].map((it) => next(it)[0].key);
    assert.deepEqual(
      keys.map((it) => it.code),
      ["KeyD", "KeyW", "KeyA", "KeyS", "KeyP"],
      characters,
    );
    assert.equal(keys.map((it) => it.name).join(""), characters);
    assert.equal(shortcutOf(keys[4]), "p");
  }
  assert.equal(inKitty("1074;;1074u")[0].key.code, "KeyD");
});

Deno.test("marks follow the layout in use, which may change at any time", () => {
  const next = createDecoder();
  const codes = [...".ю.d."].map((it) => next(it)[0].key.code);
  assert.deepEqual(codes, ["Period", "Period", "Slash", "KeyD", "Period"]);
  assert.equal(shortcutOf(next("б")[0].key), ",");
});

Deno.test("losing the focus is told, and what is unknown means nothing", () => {
  assert.deepEqual(decode("\x1b[O"), [{ type: "blur" }]);
  for (const it of ["\x1b[I", "\x1b[?1;2c", "\x1b]11;x\x07", "\x1bOz", "\x1b[<2;1;1M", "\x9b"]) {
    assert.deepEqual(decode(it), [], JSON.stringify(it));
  }
});

Deno.test("no bytes stop the next key from being named", async () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...new TextEncoder().encode("\x1b[O<M;:19u")));
  const property = fc.property(fc.array(byte, { size: "medium" }), (noise) => {
    const next = createDecoder();
    createReader().feed(Uint8Array.from(noise), 0).forEach(next);
    assert.equal(next("\x1bOA")[0].key.name, "ArrowUp");
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
