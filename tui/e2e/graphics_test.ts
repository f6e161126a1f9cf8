import assert from "node:assert/strict";
import { TRICADE } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { BARE, claiming, createPictureTerminal } from "../../testing/picture_terminal.ts";
import { CTRL_C, ENTER, ESCAPE, play, run, UP } from "../../testing/pty.ts";

const WINDOW = { width: 80, height: 24 };
const PICTURE = { kitty: "\x1b_Ga=p", sixel: "\x1bP9;1q" };

function coveredPixels(game) {
  const terminal = createPictureTerminal(WINDOW);
  terminal.write(game.output());
  return terminal.pixels().filter((it) => it !== BARE).length;
}

for (const protocol of ["kitty", "sixel"]) {
  Deno.test(`${protocol} is found, and Ctrl+Z and SIGTERM leave no picture`, async () => {
    using folder = tempFolder();
    const options = { env: { PS1: "ready> ", HISTFILE: "" }, prepare: claiming(protocol) };
    await using game = run(folder, ["bash", "--norc", "--noediting", "-i"], options);
    const seeBoard = () => game.until(() => coveredPixels(game) > 100_000);
    await game.see("ready>");
    const line = TRICADE.map((word) => `'${word}'`).join(" ");
    await game.press(`sh -c 'echo $$ > pid; exec "$@"' sh ${line} tui castle --mute\r`);
    await seeBoard();
    game.pty.write("\x1a");
    await game.see("Stopped");
    assert.equal(coveredPixels(game), 0);
    await game.press("fg; echo status $?\r");
    await seeBoard();
    Deno.kill(Number(folder.read("pid")), "SIGTERM");
    await game.see("status 143");
    assert.equal(coveredPixels(game), 0);
    assert.doesNotMatch(game.screen(), /\^\[/);
  });
}

Deno.test("an unknown terminal gets no picture but the test card, until it has passed", async () => {
  using folder = tempFolder();
  const prepare = claiming("kitty", { name: "WezTerm 20240203" });
  await using game = play(folder, "tui", { prepare });
  const offer = await game.locate("Try pixel art");
  assert.ok(!game.output().includes(PICTURE.kitty));
  game.click(offer);
  await game.until(() => coveredPixels(game) > 50_000);
  await game.press(ESCAPE);
  await game.see("Try pixel art");
  assert.equal(coveredPixels(game), 0);
  await game.press(ENTER);
  await game.see("Does this look right?");
  await game.press("y");
  await game.see("Pixel art is on");
  await game.until(() => coveredPixels(game) > 0);
});

Deno.test("NO_COLOR and --ascii mean characters, unless the flag names a protocol", async () => {
  using folder = tempFolder();
  const prepare = claiming("kitty");
  for (const [flags, env] of [["--ascii", {}], ["--graphics auto", { NO_COLOR: "1" }]]) {
    await using game = play(folder, `tui castle ${flags}`, { prepare, env });
    await game.see("::::");
    assert.ok(!game.output().includes("\x1b_G"));
  }
  await using game = play(folder, "tui castle --ascii --graphics sixel", { prepare });
  await game.until(() => game.output().includes(PICTURE.sixel));
});

Deno.test("Options overrides the flag and is stored, and a new font is followed", async () => {
  using folder = tempFolder();
  const cell = { width: 10, height: 20 };
  await using game = play(folder, "tui castle --graphics text", {
    prepare: claiming("sixel", { cell }),
  });
  await game.see("::::");
  assert.ok(!game.output().includes("\x1b_G"));
  await game.press("p", "o");
  game.click(await game.locate(/Text ▸/));
  await game.until(() => game.output().includes(PICTURE.sixel));
  assert.equal(folder.json("home/settings.json").graphics, "auto");

  Object.assign(cell, { width: 13, height: 29 });
  Deno.kill(game.pid(), "SIGWINCH");
  const heights = () => [...game.output().matchAll(/q"1;1;\d+;(\d+)/g)].map((it) => +it[1]);
  await game.until(() => heights().at(-1) % cell.height === 0);
});

Deno.test("the first frame waits for no answer, and one that comes after Ctrl+C is read", async () => {
  using folder = tempFolder();
  await using game = play(folder, "tui castle", {
    prepare: (it) => it.parser.registerCsiHandler({ final: "c" }, () => true),
  });
  await game.see("::::");
  game.pty.write(CTRL_C);
  await game.until(() => game.emulator.buffer.active.type === "normal");
  game.pty.write("\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62;4c");
  await game.ending();
  assert.equal(game.screen().trim(), "[ended]");
  assert.ok(!game.output().includes(PICTURE.kitty));
});

Deno.test("a terminal that is behind is sent no frames, and then only the latest", async () => {
  using folder = tempFolder();
  let owed = 0;
  await using game = play(folder, "tui castle", {
    prepare(emulator) {
      claiming("sixel")(emulator);
      emulator.parser.registerCsiHandler({ final: "n" }, ([kind]) => kind === 5 && ++owed > 0);
    },
  });
  await game.until(() => game.output().includes(PICTURE.sixel) && game.output().endsWith("[5n"));
  const sent = game.output().length;
  await game.press(ENTER, UP, ENTER);
  assert.equal(game.output().length, sent);
  game.pty.write("\x1b[0n".repeat(owed));
  await game.see("Black played c8-c9");
});
