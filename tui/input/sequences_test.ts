import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createReader } from "./sequences.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const SEQUENCES = [
  ...["a", " ", "\r", "é", "世", "😀", "\x03", "\x1b[A", "\x1bOD", "\x1b[3~", "\x1b[1;129A"],
  ...["\x1b[97;1:3u", "\x1b[<0;12;7M", "\x1b[M !!", "\x1b[[A", "\x1b]11;rgb:0/0/0\x07"],
  "\x1bP>|kitty\x1b\\",
];
const sequences = fc.array(fc.constantFrom(...SEQUENCES));
const cuts = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 });

function readInPieces(bytes, sizes, reader = createReader()) {
  const found = [];
  for (let at = 0, i = 0; at < bytes.length; i++) {
    found.push(...reader.feed(bytes.slice(at, at += sizes[i % sizes.length]), 0));
  }
  return found;
}

Deno.test("sequences come out whole wherever the reads split them", async () => {
  const property = fc.property(sequences, cuts, (sent, sizes) => {
    assert.deepEqual(readInPieces(bytesOf(sent.join("")), sizes), sent);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a paste is one sequence, whatever it holds, and the keys round it are kept", async () => {
  const property = fc.property(sequences, sequences, sequences, cuts, (a, pasted, b, sizes) => {
    const sent = [...a, `\x1b[200~${pasted.join("")}\x1b[201~`, ...b];
    assert.deepEqual(readInPieces(bytesOf(sent.join("")), sizes), sent);
  });
  await fc.assert(property, { seed: 2, numRuns: 500 });
});

Deno.test("a stray byte between two keys is dropped", () => {
  for (let stray = 0x80; stray <= 0xff; stray++) {
    assert.deepEqual(createReader().feed(Uint8Array.of(97, stray, 27, 91, 65), 0), ["a", "\x1b[A"]);
  }
});

Deno.test("after any bytes at all and a pause, the next key is read", async () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf("\x1b[O]P_M;0")));
  const property = fc.property(fc.array(byte), cuts, (noise, sizes) => {
    const reader = createReader();
    readInPieces(Uint8Array.from(noise), sizes, reader);
    reader.expire();
    assert.deepEqual(reader.feed(bytesOf("\x1b[B"), 5000), ["\x1b[B"]);
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
});

Deno.test("a lone Escape is the key once nothing has followed it for 45 ms", () => {
  const reader = createReader();
  assert.deepEqual(reader.feed(bytesOf("\x1b"), 100), []);
  assert.equal(reader.deadline(), 145);
  assert.deepEqual(reader.expire(), ["\x1b"]);
  assert.equal(reader.deadline(), undefined);
});

Deno.test("the late end of an arrow is not read as letters", () => {
  const reader = createReader();
  reader.feed(bytesOf("\x1b"), 0);
  reader.expire();
  assert.deepEqual(reader.feed(bytesOf("[D"), 200), ["\x1b[D"]);
});

Deno.test("a sequence that another cuts off is dropped", () => {
  assert.deepEqual(createReader().feed(bytesOf("\x1b[1;\x1b[A"), 0), ["\x1b[A"]);
});

Deno.test("Ctrl+C gets through after Alt+], which looks like the start of a string", () => {
  assert.equal(createReader().feed(bytesOf("\x1b]\x03"), 0).at(-1), "\x03");
});

Deno.test("a paste that never ends is given up on", () => {
  const reader = createReader();
  reader.feed(bytesOf("\x1b[200~qqq"), 0);
  assert.equal(reader.deadline(), 600);
  assert.deepEqual(reader.expire(), []);
  assert.deepEqual(reader.feed(bytesOf("p"), 700), ["p"]);
});
