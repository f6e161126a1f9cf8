/** Films the computer's play of each game on the real site. ImageMagick joins the frames as a GIF. */
import assert from "node:assert/strict";
import { runProgram, tricade } from "../../testing/command.ts";
import { type Folder, tempFolder } from "../../testing/folder.ts";
import type { Setting } from "../../web/e2e/site.ts";

const FRAMES = 90;
/** A GIF's delays are in hundredths of a second. */
const FRAME_DELAY = 7;
const FRAMES_PER_SECOND = 100 / FRAME_DELAY;
/** Castle's board is made as high as Battle City's field. */
const BOARD_HEIGHT = 272;
const GAP = 6;
/** Castle's replay doesn't play by itself, so Right is pressed once in this many frames. */
const FRAMES_TO_A_MOVE = 10;

interface Scene {
  /** What `autoplay` is given. */
  play: string;
  /** How much of the replay is passed over, so that the film opens on some action. */
  skipSeconds: number;
}

const SCENES: Scene[] = [
  { play: "battle-city --stage 30 --seed 2 --ticks 1800", skipSeconds: 14 },
  { play: "invaders --mode arcade --seed 2 --ticks 1200", skipSeconds: 5 },
  { play: "castle --seed 2 --ticks 30", skipSeconds: 0 },
];

/** Gives the paths of the frames. */
async function film({ open }: Setting, folder: Folder, { play, skipSeconds }: Scene) {
  const [game] = play.split(" ");
  const { status, error } = await tricade(folder.path, `autoplay ${play} --record ${game}.json`);
  assert.equal(status, 0, error);

  // A field that shakes changes every pixel, which a GIF pays for in full.
  const player = await open("", { driven: true, reducedMotion: "reduce" });
  await player.drop("replay.json", folder.read(`${game}.json`));
  const isStudy = game === "castle";
  await player.playsUntil(isStudy ? "Later" : "Play from here");
  // The site scales a field to fill its box. To keep pixel art unscaled, we make the box exactly as
  // high as the canvas.
  await player.page.locator(".stage .scene").evaluate((box, boardHeight) => {
    box.style.height = `${
      box.querySelector<HTMLCanvasElement>(".pixels canvas")?.height ?? boardHeight
    }px`;
  }, BOARD_HEIGHT);
  if (!isStudy) await player.press("r");
  await player.wait(skipSeconds);

  const box = (await player.page.locator(".stage :is(.pixels, .board)").boundingBox())!;
  const clip = { ...box, x: Math.round(box.x), y: Math.round(box.y) };
  const paths = Array.from({ length: FRAMES }, (_, frame) => folder.at(`${game}-${frame}.png`));
  for (const [frame, path] of paths.entries()) {
    if (isStudy && frame % FRAMES_TO_A_MOVE === 0) await player.press("ArrowRight");
    await player.wait(1 / FRAMES_PER_SECOND, FRAMES_PER_SECOND);
    await player.page.screenshot({ path, clip, animations: "disabled" });
  }
  return paths;
}

export async function filmGames(setting: Setting, out: string): Promise<void> {
  using folder = tempFolder();
  const films: string[][] = [];
  for (const scene of SCENES) films.push(await film(setting, folder, scene));

  const sideBySide = (
    frame: number,
  ) => ["(", ...films.map((paths) => paths[frame]), "+smush", `${GAP}`, ")"];
  const { status, error } = await runProgram("convert", [
    ...["-background", "#121212", "-gravity", "center", "-delay", `${FRAME_DELAY}`],
    ...Array.from({ length: FRAMES }, (_, frame) => sideBySide(frame)).flat(),
    // With one palette and no dithering, a pixel that stands still is the same in every frame, so
    // the GIF stores it only once.
    ..."+repage +gravity +dither +remap -layers OptimizeTransparency -loop 0".split(" "),
    out,
  ]);
  assert.equal(status, 0, error);
}
