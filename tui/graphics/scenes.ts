/** The table of the games' draw lists. Each loads when its game is first shown. */
import type { BattleCityScene } from "../../src/app/battle_city/scene.ts";
import type { CastleScene } from "../../src/app/castle/scene.ts";
import type { DrawList } from "../../src/app/draw_list.ts";
import type { GameId } from "../../src/app/games.ts";
import type { InvadersScene } from "../../src/app/invaders/presenter.ts";
import type { Scene } from "../../src/app/view.ts";
import type { Rect } from "../output/canvas.ts";
import { createGlides } from "./glides.ts";

export interface Drawing extends DrawList {
  /** The part that takes the mouse, and the side of one of its squares, in art pixels. */
  board?: Rect & { square: number };
  /** Whether it will look different in a moment, even if its scene is the same. */
  isMoving?: boolean;
}

/** Gives nothing for a scene that has no pixel art. */
type Composer = (scene: Scene, now: number) => Drawing | undefined;
type Name = GameId | "editor";

/** A game that has no row here is drawn in characters. */
const COMPOSERS: Partial<Record<Name, () => Promise<Composer>>> = {
  async "battle-city"() {
    const { drawListOf } = await import("../../src/app/battle_city/draw_list.ts");
    return (scene) => drawListOf(scene as BattleCityScene);
  },
  async editor() {
    const { CELL } = await import("../../src/app/battle_city/draw_list.ts");
    const { drawListOf } = await import("../../src/app/editor/draw_list.ts");
    // The editor's tools are drawn as Battle City scenes.
    await load("battle-city");
    return (scene) => {
      const list = drawListOf(scene as BattleCityScene);
      const { width, height } = list;
      return { ...list, board: { x: 0, y: 0, width, height, square: CELL } };
    };
  },
  async invaders() {
    const { drawListOf } = await import("../../src/app/invaders/draw_list.ts");
    return (scene) => drawListOf(scene as InvadersScene);
  },
  async castle() {
    const { drawListOf, SQUARE, squaresOf } = await import("../../src/app/castle/draw_list.ts");
    const glide = createGlides();
    return (scene, now) => {
      if (!("stones" in scene)) return undefined;
      const board = scene as CastleScene;
      // A diagram's stones have nothing to do with the game's.
      const { places, isMoving } = board.files
        ? glide(board.stones, now)
        : { places: board.stones, isMoving: false };
      const list = drawListOf({ ...board, stones: places });
      return { ...list, isMoving, board: board.cursor && { ...squaresOf(board), square: SQUARE } };
    };
  },
};

const loaded: Partial<Record<Name, Composer>> = {};

const nameOf = ({ game, editing }: Scene): Name => editing ? "editor" : game;

async function load(name: Name): Promise<void> {
  loaded[name] ??= await COMPOSERS[name]?.() ?? (() => undefined);
}

/**
 * Starts loading the code that these scenes need, and returns its promises. The list is empty if
 * all can be drawn now.
 */
export function loadComposers(scenes: (Scene | undefined)[]): Promise<void>[] {
  return scenes.filter((it) => it !== undefined).map(nameOf).filter((it) => !loaded[it]).map(load);
}

export function drawingOf(scene: Scene, now: number): Drawing | undefined {
  return loaded[nameOf(scene)]?.(scene, now);
}
