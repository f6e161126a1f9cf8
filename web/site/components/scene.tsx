/** A scene, drawn by its game's view once that has loaded. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameId } from "../../../src/app/games.ts";
import type { Scene, View } from "../../../src/app/view.ts";
import { useSite } from "../site.ts";
import { type FieldProps, type FieldView, type Redraw, VIEWS } from "../views/table.ts";

const loaded: Partial<Record<GameId, FieldView>> = {};

export function SceneView({ scene, ...rest }: FieldProps<Scene>) {
  const [, setLoaded] = useState<FieldView>();
  const Field = loaded[scene.game];
  useLayoutEffect(() => {
    if (!Field) VIEWS[scene.game]().then((it) => setLoaded(() => loaded[scene.game] = it.Field));
  }, [scene.game]);
  return Field ? <Field scene={scene as never} {...rest} /> : null;
}

/** Follows a scene from frame to frame without the rest of the page being rendered. */
export function LiveScene({ pick }: { pick(view: View): Scene | undefined }) {
  const site = useSite();
  const [, setScene] = useState<Scene>();
  const redraw = useRef<Redraw | undefined>(undefined);
  useLayoutEffect(() => {
    const watcher = () => {
      const next = pick(site.view);
      if (!next || !redraw.current?.(next)) setScene(next);
    };
    site.watchers.add(watcher);
    return () => void site.watchers.delete(watcher);
  }, []);
  const scene = pick(site.view);
  return <div class="scene">{scene && <SceneView scene={scene} redraw={redraw} />}</div>;
}
