/** Castle's board: a grid that a screen reader can walk, with stones that glide and can be dragged. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CROWNS } from "../../../assets/castle.ts";
import type { Arrow, CastleScene, GraphScene } from "../../../src/app/castle/scene.ts";
import { pictureOf } from "../../../src/app/picture.ts";
import type { Point } from "../../../src/core/grid.ts";
import { classes } from "../components/classes.ts";
import { PictureCanvas } from "../components/picture.tsx";
import { useSend } from "../send.ts";
import { Graph } from "./castle_graph.tsx";
import { cellHandlers, placeOf } from "./pointer.ts";
import type { SceneProps } from "./scene_props.ts";

function Cells(
  { scene: { cells, width, height, cursor, hidesCursor }, choose }: {
    scene: CastleScene;
    choose(at: Point): void;
  },
) {
  const cell = (x: number, y: number) => {
    const { terrain, throne, mark, label } = cells[y * width + x];
    const isCursor = !hidesCursor && x === cursor?.x && y === cursor.y;
    const faces = terrain === "wall" && cells[(y + 1) * width + x]?.terrain !== "wall";
    return (
      <div
        key={x}
        role={cursor && "gridcell"}
        id={cursor && `cell-${x}-${y}`}
        aria-label={cursor && label}
        class={classes(terrain, throne, mark, faces && "faced", isCursor && "cursor")}
        // A screen reader's click comes with no pointer.
        onClick={(event) => event.detail === 0 && choose({ x, y })}
      >
        {throne && <PictureCanvas picture={pictureOf(CROWNS[throne])} />}
      </div>
    );
  };
  return Array.from(
    { length: height },
    (_, y) => (
      <div key={y} role={cursor && "row"} class="rank">
        {Array.from({ length: width }, (_, x) => cell(x, y))}
      </div>
    ),
  );
}

/** Drawn in cells. It stops short of the middle of each end, so that the stones stay in sight. */
function ArrowShape({ from, to, kind }: Arrow) {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.1;
  const degrees = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
  return (
    <path
      d={`M.3 -.12H${tip - 0.45}v-.22l.45 .34l-.45 .34v-.22H.3z`}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      fill={kind === "hint" ? "#04b" : "#d11"}
      stroke="#fff"
      stroke-width=".05"
    />
  );
}

export function SceneView({ scene, figure }: SceneProps<CastleScene | GraphScene>) {
  return "chances" in scene ? <Graph scene={scene} /> : <Board scene={scene} figure={figure} />;
}

function Board({ scene, figure }: SceneProps<CastleScene>) {
  const send = useSend();
  const { cells, stones, width, height, files, ranks, cursor, ghost } = scene;
  const grid = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<Point>();
  useLayoutEffect(() => {
    if (cursor && document.activeElement === document.body) grid.current!.focus();
  });

  const choose = (at: Point) => {
    for (const phase of ["down", "up"] as const) send({ type: "cell", phase, ...at });
  };
  const squares = useMemo(() => <Cells scene={scene} choose={choose} />, [scene]);
  const handlers = cellHandlers(scene, send);
  const playable = cursor && {
    ...handlers,
    role: "grid" as const,
    tabIndex: 0,
    "aria-label": "Castle board",
    // A message that is there before the board is never announced, so it is read with the board.
    "aria-describedby": "message board-keys",
    "aria-activedescendant": `cell-${cursor.x}-${cursor.y}`,
    onPointerMove(event: PointerEvent) {
      handlers.onPointerMove(event);
      if (event.buttons) setDragged(placeOf(event, scene));
    },
    onLostPointerCapture: () => setDragged(undefined),
  };

  return (
    <div class={figure ? "board figure" : "board"} style={{ "--columns": width, "--rows": height }}>
      <div ref={grid} class="squares" {...playable}>{squares}</div>
      {cursor && (
        <p id="board-keys" hidden>
          Keys 1 to 6 read the position out. J jumps to a stone, T types a move, and ? is help.
        </p>
      )}
      <div class="stones" aria-hidden="true">
        {stones.map(({ id, side, x, y }) => {
          const { mark } = cells[y * width + x];
          const held = mark === "chosen" && dragged;
          const style = { "--x": held ? held.x - 0.5 : x, "--y": held ? held.y - 0.5 : y };
          return (
            <div key={id} class={classes("stone", side, mark, held && "held")} style={style} />
          );
        })}
        <svg viewBox={`-.5 -.5 ${width} ${height}`} style={{ position: "absolute", zIndex: 1 }}>
          {scene.arrows?.map((arrow) => <ArrowShape key={arrow.kind} {...arrow} />)}
        </svg>
        {ghost && (
          <div
            key="ghost"
            class={`stone ghost ${ghost.side}`}
            style={{ "--x": ghost.x, "--y": ghost.y }}
          />
        )}
      </div>
      {[files, ranks].map((names, axis) =>
        names && (
          <div key={axis} class={axis ? "ranks" : "files"} aria-hidden="true">
            {names.map((name) => <span key={name}>{name}</span>)}
          </div>
        )
      )}
    </div>
  );
}
