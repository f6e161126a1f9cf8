import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createDecoder } from "./decode.ts";
import { createReader } from "./sequences.ts";

const decode = (sequence) => createDecoder()(sequence);

Deno.test("each form of a key that terminals send has the same name", () => {
  const forms = {
    ArrowUp: ["\x1b[A", "\x1bOA", "\x1b[1;129A", "\x1b[<64;1;1M"],
    Enter: ["\r", "\n", "\x1bOM"],
    Backspace: ["\x7f", "\b"],
    F1: ["\x1bOP", "\x1b[11~", "\x1b[[A"],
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
