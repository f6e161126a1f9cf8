/** Finds the view that draws a scene. Each game's view loads when that game is first shown. */
import { GAME_IDS, type GameId } from "../../src/app/games.ts";
import type { Scene } from "../../src/app/view.ts";
import type { Canvas, Rect } from "../output/canvas.ts";
import type { SceneView } from "./scene_view.ts";

const VIEWS: Record<GameId, () => Promise<{ view: SceneView }>> = {
  "battle-city": () => import("./battle_city/mod.ts"),
  invaders: () => import("./invaders/mod.ts"),
  castle: () => import("./castle.ts"),
};

const loaded: Partial<Record<GameId, SceneView>> = {};

export async function loadView(game: GameId): Promise<void> {
  loaded[game] = (await VIEWS[game]()).view;
}

/** The games among these scenes whose views have yet to load. */
export function missingViews(scenes: (Scene | undefined)[]): GameId[] {
  return GAME_IDS.filter((game) => !loaded[game] && scenes.some((scene) => scene?.game === game));
}

export function viewOf({ game }: Scene): SceneView {
  return loaded[game]!;
}

/** Draws a scene in pixel art if the terminal and the area allow, and otherwise in characters. */
export function drawScene(canvas: Canvas, scene: Scene, area: Rect, rich: boolean): void {
  if (!canvas.pictureLayer?.drawScene(scene, area)) viewOf(scene).draw(canvas, scene, area, rich);
}
