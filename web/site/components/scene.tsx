/** Any game's scene, drawn by that game's view once the view has loaded. */
import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameId } from "../../../src/app/games.ts";
import type { Scene } from "../../../src/app/view.ts";
import type { SceneProps } from "../views/scene_props.ts";

/** Each takes only its own game's scenes, so look it up by the scene's `game`. */
type SceneComponent = ComponentType<SceneProps<never>>;

type ViewName = GameId | "editor";

const VIEWS: Record<ViewName, () => Promise<{ SceneView: SceneComponent }>> = {
  "battle-city": () => import("../views/battle_city.tsx"),
  invaders: () => import("../views/invaders.tsx"),
  castle: () => import("../views/castle.tsx"),
  editor: () => import("../views/battle_city_editor.tsx"),
};

const loaded: Partial<Record<ViewName, SceneComponent>> = {};

export function GameScene({ scene, figure }: SceneProps<Scene>) {
  const name = scene.editing ? "editor" : scene.game;
  const SceneView = loaded[name];
  const [, setLastLoaded] = useState<ViewName>();
  useLayoutEffect(() => {
    if (SceneView) return;
    VIEWS[name]().then((module) => {
      loaded[name] = module.SceneView;
      setLastLoaded(name);
    });
  }, [name]);
  return SceneView ? <SceneView scene={scene as never} figure={figure} /> : null;
}
