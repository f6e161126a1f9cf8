import assert from "node:assert/strict";
import { makeLink, readLink } from "./link.ts";
import { newStageText } from "./stage_text.ts";

const codeOf = async (text) => (await makeLink(text)).split("=")[1];

Deno.test("a link gives back the very text, in any script", async () => {
  const text = `// 第一关 ✓\n${newStageText()}`;
  assert.match(await codeOf(text), /^[\w-]{50,400}$/);
  assert.equal(await readLink(await codeOf(text)), text);
});

Deno.test("a damaged or oversized link gets a message", async () => {
  const code = await codeOf(newStageText());
  for (
    const damaged of ["!!", code.slice(9), `${code.slice(0, 40)}AAAA${code.slice(44)}`]
  ) {
    await assert.rejects(readLink(damaged), /The link is damaged/);
  }
  await assert.rejects(readLink(await codeOf(" ".repeat(9_000_000))), /a stage is at most 256 kB/);
  await assert.rejects(readLink("A".repeat(40_000)), /at most 32000 characters/);
});
