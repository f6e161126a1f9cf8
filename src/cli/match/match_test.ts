import assert from "node:assert/strict";
import { runProgram, TRICADE, tricade } from "../../../testing/command.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";
import { eventually, until } from "../../../testing/wait.ts";

/** Time enough for any turn, however busy the machine is. */
const UNHURRIED = "--ms 60000";
const IS_WINDOWS = Deno.build.os === "windows";

const rowsOf = ({ json }, ...keys) => json().bots.map((it) => keys.map((key) => it[key]).join(" "));

function addScript(folder, name, text) {
  Deno.writeTextFileSync(folder.at(name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

/** A process that has ended may still be listed, as a zombie, until its new parent reaps it. */
async function isRunning(pid) {
  return /^\s*[^Z\s]/.test((await runProgram("ps", ["-o", "stat=", "-p", pid.trim()])).out);
}

Deno.test("everyone meets everyone from both sides, with the same result for any --jobs", async () => {
  using folder = tempFolder({
    "dice.js": `import { castle } from "tricade";
      export default (state) => castle.legalMoves(state).at(Math.random() * 8);`,
  });
  const line = `match castle --bot dice.js --bot 1 --bot 3 --games 2 ${UNHURRIED} --json`;
  const one = await tricade(folder.path, `${line} --jobs 1`);
  assert.equal(one.status, 0, one.error);
  assert.equal(rowsOf(one, "name", "games", "won", "mean")[0], "3 4 4 1");
  assert.equal((await tricade(folder.path, `${line} --jobs 3`)).out, one.out);
});

Deno.test("the table calls Castle's levels levels", async () => {
  using folder = tempFolder();
  const { out } = await tricade(folder.path, "match castle --bot 1 --bot 1 --games 2 --ticks 1");
  assert.match(out, /^1 +level 1 +50.*\n1 +level 1 \(2\) +50/m);
});

Deno.test("a module may read its own folder, and do nothing else", async () => {
  const bot = (statement) => `export default async () => { ${statement}; return {}; };`;
  using folder = tempFolder({
    "answers.json": "{}",
    "in/book.txt": "",
    "in/reads.js": bot('Deno.readTextFileSync("book.txt")'),
    "in/peeks.js": bot('Deno.readTextFileSync("../answers.json")'),
    "in/imports.js": `import "../answers.json" with { type: "json" }; ${bot("")}`,
    "in/writes.js": bot('Deno.writeTextFileSync("out.txt", "")'),
    "in/hoards.js": bot("for (const all = [];;) all.push(new Array(1e6).fill(0))"),
    "in/prints.js": bot('for (;;) console.log("hello")'),
  });
  const causes = {
    peeks: /needs read access/,
    imports: /didn't load: it needs read access/,
    writes: /threw at tick 0: it needs write access to "out.txt".* \(writes\.js:1:\d+\)/,
    hoards: /ran out of memory at tick 0/,
    prints: /flooded its output at tick 0/,
  };
  const bots = [...Object.keys(causes), "reads"].map((it) => `--bot in/${it}.js`).join(" ");
  const line = `match invaders ${bots} --games 1 --ticks 2 ${UNHURRIED} --json`;
  const result = await tricade(folder.path, line);
  assert.equal(result.status, 0);
  assert.equal(rowsOf(result, "name", "faults").at(-1), "reads.js 0");
  const told = result.error.split("\n");
  for (const [name, cause] of Object.entries(causes)) {
    assert.match(told.find((it) => it.includes(`${name}.js forfeited 1 game`)) ?? name, cause);
  }
  assert.ok(!folder.list("in").includes("out.txt"));
});

Deno.test("a bot that loops forfeits, on either side, and the rest go on", async () => {
  using folder = tempFolder({ "loops.js": "export default () => { for (;;); };" });
  const line = "match --mode versus --bot loops.js --bot easy --games 2 --ms 50";
  const { out, error } = await tricade(folder.path, line);
  assert.match(out, /^1 +easy +100\.0% .* 2 +2 +0 +0 +0\n2 +loops\.js +0\.0% .* 2 +0 +0 +2 +2$/m);
  assert.match(error, /forfeited 2 games\. In game 1, loops\.js ran out of time at tick 0/);
});

Deno.test("a broken bot gets nothing from an opponent that breaks first", async () => {
  using folder = tempFolder({
    "throws.js": 'export default () => { throw new Error("oops"); };',
    "babbles.js": 'export default () => "z9";',
    "typo.js": "export default (",
    "first.js": `import { castle } from "tricade";
      export default (state) => castle.legalMoves(state)[0];`,
  });
  const results = async (line) =>
    rowsOf(
      await tricade(folder.path, `match ${line} --games 2 ${UNHURRIED} --json`),
      "won",
      "faults",
    );
  assert.deepEqual(await results("castle --bot throws.js --bot babbles.js"), ["0 2", "0 2"]);
  assert.deepEqual(await results("castle --bot typo.js --bot first.js"), ["2 0", "0 2"]);
  assert.deepEqual(await results("--mode versus --bot typo.js --bot throws.js"), ["0 2", "0 2"]);
});

Deno.test("a program's faults each have their cause", { ignore: IS_WINDOWS }, async () => {
  using folder = tempFolder();
  const scripts = {
    idles: ['while read line; do echo "{}"; done'],
    quits: ["echo oops >&2; exit 3", /quits exited with status 3 at tick 0: oops/],
    chats: ["read line; echo hello; read line", /chats gave a bad turn .*"hello" is not JSON/],
    floods: ['yes "{}"', /floods flooded its output/],
  };
  for (const [name, [text]] of Object.entries(scripts)) addScript(folder, name, text);
  Deno.writeTextFileSync(folder.at("lost"), `#!${folder.at("none")}\n`, { mode: 0o755 });
  const bots = [...Object.keys(scripts), "lost"].map((it) => `--bot ${it}`).join(" ");
  const line = `match invaders ${bots} --games 1 --ticks 9 ${UNHURRIED} --json`;
  const result = await tricade(folder.path, line);
  assert.deepEqual(rowsOf(result, "faults"), ["0", "1", "1", "1", "1"]);
  assert.match(result.error, /lost didn't start at tick 0: its #! line names no program/);
  for (const [, cause] of Object.values(scripts).slice(1)) assert.match(result.error, cause);
});

Deno.test(
  "Ctrl+C prints the games so far, and leaves no process",
  { ignore: IS_WINDOWS },
  async () => {
    using folder = tempFolder();
    addScript(folder, "stalls", "sleep 600 & echo $$ $! > pids; wait");
    const line = `match castle --bot 1 --bot 2 --bot stalls --jobs 1 ${UNHURRIED} --json`;
    const [deno, ...args] = [...TRICADE, ...line.split(" ")];
    const child = new Deno.Command(deno, {
      args,
      cwd: folder.path,
      stdout: "piped",
      stderr: "piped",
    })
      .spawn();
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
      if (text.includes("(Ctrl+C stops)") && folder.list().includes("pids")) child.kill("SIGINT");
    }
    const { bots } = await new Response(child.stdout).json();
    assert.deepEqual([(await child.status).code, bots.map((it) => it.games)], [130, [2, 2, 0]]);
    for (const pid of Deno.readTextFileSync(folder.at("pids")).split(" ")) {
      assert.equal(await isRunning(pid), false);
    }
  },
);

Deno.test(
  "a contest that is killed outright leaves no process",
  { ignore: IS_WINDOWS },
  async () => {
    using folder = tempFolder();
    addScript(folder, "stalls", "read line; sleep 600 & echo $$ $! > new; mv new pids; wait");
    const [deno, ...args] = [...TRICADE, ..."match invaders --bot stalls --games 1".split(" ")];
    const options = { args: [...args, ...UNHURRIED.split(" ")], cwd: folder.path, stderr: "null" };
    const child = new Deno.Command(deno, options).spawn();
    await until(() => folder.list().includes("pids"));
    child.kill("SIGKILL");
    await child.status;
    for (const pid of Deno.readTextFileSync(folder.at("pids")).split(" ")) {
      await eventually(async () => assert.equal(await isRunning(pid), false));
    }
  },
);

Deno.test("alone, each plays the same seeds through the whole pack, as --whole does", async () => {
  using folder = tempFolder({ "pack/level1.json": easyStage(), "pack/level2.json": easyStage() });
  const run = (line) => tricade(folder.path, `${line} --levels pack --seed 7 --json`);
  const [stage, whole, contest] = await Promise.all([
    run("autoplay battle-city"),
    run("autoplay battle-city --whole"),
    run("match battle-city --bot computer --bot computer --games 1"),
  ]);
  const { score } = whole.json();
  assert.ok(score > stage.json().score);
  assert.deepEqual(rowsOf(contest, "name", "won", "mean"), [
    `computer 1 ${score}`,
    `computer (2) 1 ${score}`,
  ]);
});
