import assert from "node:assert/strict";
import { tricade } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { asLvl, asQuarters, asRectangles, asTokens } from "../../testing/foreign.ts";
import { easyStage } from "../../testing/samples.ts";

const SET = {
  "set/10": asQuarters(),
  "set/2.json": asTokens(),
  "set/3.json": asRectangles(),
  "set/README.md": "# Mine",
};

Deno.test("import makes a pack that checks and plays, and a second time adds nothing", async () => {
  using folder = tempFolder(SET);
  for (const _ of [1, 2]) {
    const { status, json } = await tricade(folder.path, "import set --out war --json");
    assert.deepEqual(json().map(({ from, file, ok }) => [from, file, ok]), [
      ["set/2.json", "war/level01.json", true],
      ["set/3.json", "war/level02.json", true],
      ["set/10", "war/level03.json", true],
      ["set/README.md", null, false],
    ]);
    assert.equal(status, 0);
  }
  assert.deepEqual([folder.json("war/pack.json").title, folder.json("war/level03.json").level], [
    "war",
    3,
  ]);
  assert.equal((await tricade(folder.path, "check war")).out, "4 files, 0 errors, 0 warnings\n");
  const played = await tricade(folder.path, "autoplay battle-city --levels war --stage 2 --json");
  assert.equal(played.json().outcome, "won");
});

Deno.test("a file that was named and can't be imported is a failure, and the rest still come", async () => {
  using folder = tempFolder({ ...SET, "bad.json": asTokens().replace("T3", "Q") });
  const { status, out } = await tricade(folder.path, "import bad.json nowhere set/10 --out war");
  assert.equal(status, 1);
  assert.match(out, /bad\.json:6:5: "q" is not a tile.*no such file.*Imported 1 stage/s);
  assert.equal((await tricade(folder.path, "import set")).status, 2);
});

Deno.test("check and --levels know another program's stage, and name the command", async () => {
  using folder = tempFolder(SET);
  for (const path of ["set/10", "set/2.json", "set/3.json"]) {
    const { out } = await tricade(folder.path, `check ${path}`);
    assert.match(out, /^[^\n]*tricade import[^\n]*\n1 file, 1 error/);
  }
  for (const path of ["set/10", "set"]) {
    const { error } = await tricade(folder.path, `autoplay battle-city --levels ${path}`);
    assert.match(error, /^[^\n]*tricade import[^\n]*\n$/);
  }
});

Deno.test("a pack that is unpacked, or copied, keeps its words, its id and its order", async () => {
  const words = { id: "war", title: "War", author: "Ada", ending: "Peace" };
  const [a, b] = ["A", "B"].map((stage_name) => JSON.parse(easyStage({ stage_name })));
  using folder = tempFolder({
    "one.json": { ...words, stages: [b, a] },
    "old/pack.json": { ...words, stages: ["b.json", "a.json"] },
    "old/a.json": a,
    "old/b.json": b,
  });
  for (const [from, out] of [["one.json", "x"], ["old", "y"]]) {
    assert.equal((await tricade(folder.path, `import ${from} --out ${out}`)).status, 0);
    assert.deepEqual(folder.json(`${out}/pack.json`), { format: 3, ...words });
    assert.equal(folder.json(`${out}/level01.json`).stage_name, "B");
  }
});

Deno.test("a pack whose stages are all missing is an error to check and to play", async () => {
  using folder = tempFolder({ "lone/pack.json": { stages: ["a.json"] } });
  for (const command of ["check lone", "autoplay battle-city --levels lone"]) {
    const { status, out, error } = await tricade(folder.path, command);
    assert.deepEqual([status, /a\.json/.test(out + error)], [1, true]);
  }
});

Deno.test("a stage that failed leaves a gap, which it fills once it is mended", async () => {
  const broken = asTokens({ name: "2" }).replace("T3", "Q");
  using folder = tempFolder({ "set/1": asQuarters(), "set/2.json": broken, "set/3.lvl": asLvl() });
  await tricade(folder.path, "import set --out war");
  assert.deepEqual(folder.list("war"), ["level01.json", "level03.json", "pack.json"]);
  folder.write("set/2.json", asTokens({ name: "2" }));
  await tricade(folder.path, "import set --out war");
  const { level, stage_name } = folder.json("war/level02.json");
  assert.deepEqual([level, stage_name, folder.list("war").length], [2, "Stage 2", 4]);
});

Deno.test("a stage that isn't UTF-8 is a failure and keeps its place, and a picture is neither", async () => {
  const gbk = Uint8Array.of(0x23, 0xb9, 0xd8, 0x0a, ...new TextEncoder().encode(asLvl()));
  using folder = tempFolder({ "set/b.lvl": asLvl(), "set/a.png": Uint8Array.of(0x89) });
  assert.equal((await tricade(folder.path, "import set --out clean")).status, 0);
  folder.write("set/a.lvl", gbk);
  const { status, out } = await tricade(folder.path, "import set --out war");
  assert.match(out, /a\.lvl: not imported\n.*not UTF-8/);
  assert.deepEqual([status, folder.list("war")], [1, ["level02.json", "pack.json"]]);
});

Deno.test("a program is no format that we know, whichever command is given it", async () => {
  using folder = tempFolder({ "stage.js": "const stage = { map: [[1, 2]] };" });
  for (const command of ["check", "import --out war", "autoplay battle-city --levels"]) {
    const { out, error } = await tricade(folder.path, `${command} stage.js`);
    assert.match(out + error, /not a stage in any format that Tricade knows; it reads .*\.lvl/);
  }
});
