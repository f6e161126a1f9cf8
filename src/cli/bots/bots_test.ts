import assert from "node:assert/strict";
import { TRICADE, tricade } from "../../../testing/command.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage } from "../../../testing/samples.ts";

/** A bot that holds fire, after running `statements`. */
const firing = (statements = "") =>
  `export default async (state, player) => { ${statements}; return { held: ["fire"] }; };`;

const CASTLE_BOT = `import { legalMoves } from "tricade/castle";
  export default (state) => { console.log(NAME, state.position.turn); return legalMoves(state)[0]; };`;

const keptReplay = (error) => error.match(/the replay so far is (.+)/)[1];

Deno.test("a bot that prints and changes its state spoils neither the JSON nor the replay", async () => {
  using folder = tempFolder({
    "bot.js": firing(`if (state.tick === 5) console.log("player", player);
      state.players[0].score = 99; state.stage.map.length = 0`),
  });
  const line = "autoplay battle-city --mode coop --bot bot.js --ticks 9 --record r.json --json";
  const { status, error, json } = await tricade(folder.path, line);
  assert.deepEqual([status, json().ticks, json().score], [0, 9, 0]);
  assert.match(error, /player 0\nplayer 1\n/);
  assert.deepEqual((await tricade(folder.path, "replay r.json --json")).json(), json());
});

const FAULTS = [
  ["state.no.such", /threw at tick 70: Cannot read .* \(bot\.js:1:\d+\)$/],
  ['return "left"', /gave a bad turn at tick 70: an input is like .*, not "left"$/],
  ['return { held: ["jump"] }', /gave a bad turn at tick 70: .* one of "up", .* not "jump"$/],
  ['Promise.reject(new Error("stray"))', /threw at tick 70: stray/],
  ["await new Promise(() => {})", /got stuck at tick 70: it awaits a promise/],
  ["process.exit(0)", /threw at tick 70: a bot can't exit/],
];

for (const [statement, fault] of FAULTS) {
  Deno.test(`${statement}: the fault has its tick, and the replay is kept`, async () => {
    using folder = tempFolder({ "bot.js": firing(`if (state.tick === 70) ${statement}`) });
    const result = await tricade(folder.path, "autoplay invaders --bot bot.js --json");
    const { fault: told, ...report } = result.json();
    assert.match(told, fault);
    assert.deepEqual([result.status, report.ticks], [1, 70]);
    assert.ok(result.error.includes(`tricade: ${told}; `));
    const replayed = await tricade(folder.path, "replay --json", keptReplay(result.error));
    assert.deepEqual(replayed.json(), report);
  });
}

Deno.test("a file that is no bot gets one line", async () => {
  using folder = tempFolder({
    "broken.ts": "export default () => {",
    "none.js": "export const bot = 1;",
    "plain.py": "print()",
    "package.js": 'import "left-pad";',
  });
  Deno.writeTextFileSync(folder.at("crlf.py"), "#!/usr/bin/env python3\r\n", { mode: 0o755 });
  Deno.writeTextFileSync(folder.at("bare.py"), "print()\n", { mode: 0o755 });
  const cases = [
    ["bare.py", /bare\.py must begin with a #! line/],
    ["crlf.py", /crlf\.py can't run as Windows saved it; save it with LF/],
    ["missing.js", /missing\.js: no such file/],
    ["broken.ts", /broken\.ts didn't load: .*broken\.ts:1:\d+/],
    ["none.js", /default export must be a function, and it has none/],
    ["plain.py", /plain\.py is not executable; .* chmod/],
    ["package.js", /as "npm:left-pad"/],
  ];
  for (const [file, message] of cases) {
    const { status, out, error } = await tricade(folder.path, `autoplay invaders --bot ${file}`);
    assert.deepEqual([status, out], [1, ""]);
    assert.match(error, /^tricade: [^\n]+\n$/);
    assert.match(error, message);
  }
});

Deno.test("a bot that never answers shows in the progress, and Ctrl+C keeps its replay", async () => {
  using folder = tempFolder({ "bot.js": firing("while (state.tick === 3);") });
  const [deno, ...args] = [...TRICADE, "autoplay", "invaders", "--bot", "bot.js"];
  const env = { TRICADE_HOME: folder.at("home") };
  const options = { args, env, cwd: folder.path, stdout: "null", stderr: "piped" };
  const child = new Deno.Command(deno, options).spawn();
  let error = "";
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    error += text;
    if (text.includes("playing invaders, tick 3 ")) child.kill("SIGINT");
  }
  assert.equal((await child.status).code, 130);
  assert.match(error, /play was stopped at tick 3/);
  assert.equal((await tricade(folder.path, "replay --json", keptReplay(error))).json().ticks, 3);
});

Deno.test("a Castle bot plays either side, against a level or another bot", async () => {
  using folder = tempFolder({
    "a.js": CASTLE_BOT.replace("NAME", '"a"'),
    "b.js": CASTLE_BOT.replace("NAME", '"b"'),
    "wrong.js": 'export default () => "a1-a2";',
  });
  const play = (flags) => tricade(folder.path, `autoplay castle --bot a.js ${flags}`);
  const printed = ({ error }) => error.match(/^[ab] \w+$/gm);
  const both = await play("--against b.js --colour white --ticks 3");
  assert.deepEqual(printed(both), ["b black", "a white", "b black"]);

  const beaten = await play("--against 3 --colour white");
  assert.match(beaten.out, /^castle: won, .*\na\.js lost as White against level 3\.\n$/);
  assert.equal((await play("--against 3 --colour white")).out, beaten.out);

  const { status, error } = await play("--against wrong.js --record r.json");
  assert.equal(status, 1);
  assert.match(error, /wrong\.js gave a bad turn at move 1: .*no stone on a1; .* is r\.json/);
});

Deno.test("an opponent's fault is filed under the opponent's name", async () => {
  using folder = tempFolder({
    "good.js": "export default () => ({});",
    "bad.js": firing('if (state.tick === 3) Promise.reject(new Error("stray"))'),
  });
  const { out, error } = await tricade(
    folder.path,
    "autoplay --mode versus --bot good.js --against bad.js",
  );
  assert.match(error, /tricade: bad\.js threw at tick 3: stray .*bad\.replay\.json\n/);
  assert.match(out, /The game between good\.js and bad\.js was stopped/);
});

Deno.test("--all gives each stage's own answer, in JSON or a table", async () => {
  using folder = tempFolder({ "pack/level1.json": easyStage(), "pack/level3.json": easyStage() });
  const run = (flags) => tricade(folder.path, `autoplay --levels pack --seed 4 ${flags}`);
  const [first, last] = (await run("--all --json --record out/r.json")).json();
  assert.deepEqual(last, { stage: 3, ...(await run("--stage 3 --json")).json() });
  assert.deepEqual([first.stage, folder.list("out")], [1, ["r-1.json", "r-3.json"]]);
  const { status, out } = await run("--all");
  assert.equal(status, 0);
  assert.match(out, /^stage +outcome +ticks +score +hash\n1 +won .*\n3 +won .*\nWon 2 of 2, /);
});

Deno.test("--all starts the bot afresh, and goes on past a fault or a broken stage", async () => {
  using folder = tempFolder({
    "pack/level1.json": easyStage(),
    "pack/level2.json": "{",
    "pack/level3.json": easyStage(),
    "pack/level4.json": easyStage(),
    "bot.js": `let calls = 0; ${firing('if (++calls > 9 || state.number === 1) throw "no"')}`,
  });
  const line = "autoplay --all --levels pack --bot bot.js --ticks 9 --json";
  const { status, error, json } = await tricade(folder.path, line);
  assert.deepEqual(json().map(({ stage, ticks, fault }) => [stage, ticks, fault]), [
    [1, 0, 'bot.js threw at tick 0: "no"'],
    [3, 9, undefined],
    [4, 9, undefined],
  ]);
  assert.equal(status, 1);
  assert.match(error, /stage 1: bot\.js threw.*level2\.json.*skipped/s);
});

Deno.test("in versus a bot takes either side, against a level or another bot", async () => {
  const named = (name) => firing(`if (state.ticks === 0) console.log("${name}", player)`);
  using folder = tempFolder({ "a.js": named("a"), "b.js": named("b") });
  const play = (flags) => tricade(folder.path, `autoplay --mode versus --bot a.js ${flags}`);
  const both = await play("--against b.js --ticks 2");
  assert.deepEqual(both.error.match(/^[ab] \d$/gm).sort(), ["a 0", "b 1"]);
  const { out, error } = await play("--against hard --player 2");
  assert.match(
    out,
    /^battle-city: won, .*\na\.js lost as Player 2 against the hard computer\.\n$/,
  );
  assert.doesNotMatch(error, /a 0/);
});
