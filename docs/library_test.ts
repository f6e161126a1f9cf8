import assert from "node:assert/strict";
import { INSTALL } from "../src/disk/stage_folder.ts";
import { runProgram } from "../testing/command.ts";
import { tempFolder } from "../testing/folder.ts";

const page = Deno.readTextFileSync(new URL("library.md", import.meta.url));
const [wholeGame, frontEnd] = [...page.matchAll(/```ts\n(.*?)```/gs)].map((match) => match[1]);

const projectOf = (files) => tempFolder({ "deno.json": { links: [INSTALL] }, ...files });

/** Runs an example in a project of its own, with no permissions. */
async function run(code, input = "") {
  using project = projectOf({ "main.ts": code });
  const args = ["run", "-q", "--no-prompt", "main.ts"];
  const child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: project.path,
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code: status, stdout } = await child.output();
  assert.equal(status, 0);
  return new TextDecoder().decode(stdout);
}

Deno.test("the manual's examples pass the type check", async () => {
  using project = projectOf({ "game.ts": wholeGame, "front.ts": frontEnd });
  const args = ["check", "-q", "game.ts", "front.ts"];
  const { status, error } = await runProgram(Deno.execPath(), args, { cwd: project.path });
  assert.equal(status, 0, error);
});

Deno.test("the manual's whole game fits in 20 lines, and wins", async () => {
  assert.ok(wholeGame.trim().split("\n").length <= 20);
  assert.match(await run(wholeGame), /^won after \d+ ticks, with 25 hits/);
});

Deno.test("the manual's front end refuses a wrong move, and answers a right one", async () => {
  const out = await run(frontEnd, "a1-a2\nc8-c9\n");
  assert.match(out, /Try one of: c8-b8/);
  assert.match(out, /The computer plays [a-s]\d+-[a-s]\d+\./);
});
