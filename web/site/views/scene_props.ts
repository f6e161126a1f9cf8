import type { Scene } from "../../../src/app/view.ts";

/** What each game's view is given. */
export interface SceneProps<S extends Scene> {
  scene: S;
  /** Set for an illustration in a menu, which has a fixed size. Any other scene fills its box. */
  figure?: boolean;
}
