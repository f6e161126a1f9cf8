import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { startApp } from "../../testing/app.ts";
import { tempFolder } from "../../testing/folder.ts";
import { BARE, createPictureTerminal } from "../../testing/picture_terminal.ts";
import { createMouse } from "../input/mouse.ts";
import { paintPlainly, screenWith } from "./testing.ts";

const WINDOW = { width: 80, height: 24 };
/** Neither is a multiple of a sixel's six rows, or gives a whole scale. */
const CELLS = { kitty: { width: 9, height: 19 }, sixel: { width: 8, height: 17 } };
const FRAME_MS = 150;

/** Shows the app by both protocols. Each `look` is a frame, decoded and compared. */
function watch(player) {
  const pairs = Object.entries(CELLS).map(([protocol, cell]) => ({
    protocol,
    screen: screenWith({ protocol, cell, pixelMouse: true }, WINDOW),
    terminal: createPictureTerminal(WINDOW, cell),
  }));
  let now = 0;

  async function look() {
    now += FRAME_MS;
    for (const { protocol, screen, terminal } of pairs) {
      terminal.write(await screen.show(player.view, now));
      const [seen, wanted] = [terminal.pixels(), paintPlainly(screen)];
      if (Buffer.from(seen.buffer).equals(Buffer.from(wanted.buffer))) continue;
      const at = seen.findIndex((it, i) => it !== wanted[i]);
      const place = `${at % terminal.width},${Math.floor(at / terminal.width)}`;
      assert.fail(`${protocol} at ${now} ms has ${seen[at]} at ${place}, not ${wanted[at]}`);
    }
    return pairs[0].screen.pictures().placed();
  }

  return {
    pairs,
    look,
    async play(frames) {
      for (let i = 0; i < frames; i++) {
        await player.wait(FRAME_MS);
        assert.equal((await look()).length, 1);
      }
    },
    async press(keys) {
      for (const key of keys.split(" ")) {
        await player.press(key);
        await look();
      }
    },
  };
}

Deno.test("Battle City is painted exactly, in play, under a menu and in its help", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const watcher = watch(player);
  await player.go("/battle-city/solo?stage=30");
  await watcher.play(2);
  await player.wait(3000);
  await player.key(" ", "down");
  await watcher.play(25);
  await player.until(() => player.view.play.scene.shake);
  await watcher.look();
  await watcher.play(4);
  await watcher.press("p ? ArrowRight");
  assert.ok((await watcher.look()).length > 3);
  await watcher.press("Escape Escape");
  await watcher.play(2);
});

Deno.test("Invaders is painted exactly, and so is its field round a moving banner", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const watcher = watch(player);
  await player.go("/invaders/arcade");
  await player.key(" ", "down");
  await player.wait(2000);
  await watcher.play(15);
  await player.key(" ", "up");
  await player.until(() => player.view.play.scene.banner, 600);
  await watcher.play(5);
});

Deno.test("Castle is painted exactly while a stone glides, and then costs no bytes", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const watcher = watch(player);
  await player.go("/castle/two-players");
  await watcher.press("Enter ArrowUp Enter");
  const [{ drawing }] = await watcher.look();
  assert.ok(drawing.isMoving);
  await watcher.play(2);
  for (const { screen } of watcher.pairs) assert.equal(await screen.show(player.view, 1500), "");

  for (const { screen, terminal } of watcher.pairs) {
    screen.repaintBy(0);
    const again = screen.pictures().paint(screen.canvas(), { whole: true, shakes: true });
    assert.ok(again.length > 10_000);
    terminal.write(again);
  }
  await watcher.press("ArrowDown ArrowLeft");
});

Deno.test("the home menu, the picker and the editor are painted exactly, and erased", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  const watcher = watch(player);
  await player.until(() => player.view.preview);
  assert.equal((await watcher.look()).length, 2);
  await player.choose("Battle City");
  await player.choose("Stages");
  assert.equal(player.view.menu.layout, "tiles");
  assert.equal((await watcher.look()).length, 1);
  await player.go("/edit");
  await watcher.press("ArrowRight Space ArrowDown a Space ArrowRight ArrowDown");
  assert.ok(player.view.play.scene.drafting.selection);

  const [{ screen, terminal }] = watcher.pairs;
  terminal.write(screen.erase());
  assert.ok(terminal.pixels().every((it) => it === BARE));
  assert.equal(terminal.imageCount(), 0);
});

for (const route of ["/castle/two-players", "/edit"]) {
  Deno.test(`in ${route}, a click lands on the square that is drawn under it`, async () => {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go(route);
    for (const pixelMouse of [true, false]) {
      for (const window of [WINDOW, { width: 131, height: 47 }]) {
        const cell = { width: 9, height: 17 };
        const screen = screenWith({ protocol: "sixel", cell, pixelMouse }, window);
        await screen.show(player.view);
        const [{ drawing: { board }, origin, scale }] = screen.pictures().placed();
        const side = board.square * scale;
        // With no pixels, a click near a side is in a column that two squares share.
        const reach = (side - (pixelMouse ? 1 : cell.width + 1)) / 2;
        for (let i = 0; i < board.height / board.square; i++) {
          for (const way of [-1, 1]) {
            const x = origin.x + Math.floor(board.x * scale) + (i + 0.5) * side + way * reach;
            const y = origin.y + Math.floor(board.y * scale) + (i + 0.5) * side +
              way * (side - 1) / 2;
            const unit = pixelMouse ? { width: 1, height: 1 } : cell;
            const at = { x: Math.floor(x / unit.width), y: Math.floor(y / unit.height) };
            const { targets } = screen.canvas();
            assert.partialDeepStrictEqual(
              createMouse()({ phase: "down", ...at }, targets, pixelMouse ? cell : undefined),
              { type: "cell", phase: "down", x: i, y: i },
            );
          }
        }
      }
    }
  });
}
