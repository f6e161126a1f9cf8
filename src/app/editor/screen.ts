/** The stage editor. */
import { cycle, DIRECTIONS, DX, DY, isInside, isSameCell } from "../../core/grid.ts";
import {
  CELL,
  findCells,
  LETTERS,
  type Stage,
  STAGE_DEFAULTS,
  traceBullet,
} from "../../games/battle_city/mod.ts";
import { stillScene } from "../battle_city/scene.ts";
import { arrowOf } from "../keys/key_press.ts";
import { showItem } from "../keys/shortcuts.ts";
import { tell } from "../menus/dialogs.ts";
import { helpItem } from "../menus/help.ts";
import { type Item, type Items, present, type Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { capital } from "../words.ts";
import { copyItems, erase, pasteItem, selectingHint } from "./clipboard.ts";
import { change, type EditorDocument, isSaved, redo, undo } from "./document.ts";
import { sizeOf, SYMMETRIES } from "./drawing.ts";
import { HELP, TOUCH_HELP } from "./help.ts";
import { showStageKeys } from "./keys_menu.ts";
import { CELL_DETAILS, CELL_LABELS } from "./labels.ts";
import {
  beginStroke,
  endStroke,
  letGo,
  movePen,
  type Pen,
  pressPen,
  selectedArea,
  withStroke,
} from "./pen.ts";
import { problemLines, wordsFor } from "./problem_words.ts";
import { describeMarksAt, lossMarks, ratingLine } from "./rating/marks.ts";
import { showRating } from "./rating/menu.ts";
import { testPlay } from "./trial.ts";
import { textOf, writtenAt } from "./written.ts";

const TOOLS: [tool: Pen["tool"], key: string][] = [
  ["brush", "b"],
  ["line", "l"],
  ["rectangle", "r"],
  ["fill", "f"],
  ["select", "a"],
];
const MAX_ERRORS_LISTED = 6;

/**
 * `fileItems` are the ways to save, open and leave, which differ with where the stage is from.
 * `store` runs when the player looks away, and when the editor closes.
 */
export function editorScreen(
  shell: Shell,
  doc: EditorDocument,
  fileItems: () => Items,
  store?: () => void,
): Screen {
  const { width, height } = sizeOf(doc.parsed.map);
  const pen: Pen = {
    cursor: { x: width >> 1, y: height >> 1 },
    tool: "brush",
    cell: CELL.brick,
    symmetry: "off",
    trace: undefined,
    stroke: undefined,
    selection: undefined,
  };
  /** While a pointer is down: the pen as it was before, to go back to if the drag is broken off. */
  let beforeDrag: Pen | undefined;
  /** The stage's text when the pen last worked on it. */
  let knownText = doc.parsed.text;

  /** Whether the map shows a stroke or a paste that the stage doesn't have yet. */
  const hasPendingStroke = () => `${withStroke(pen, doc.parsed.map)}` !== `${doc.parsed.map}`;

  function finishStroke() {
    const map = endStroke(pen, doc.parsed.map);
    if (`${map}` !== `${doc.parsed.map}`) change(shell, doc, { map });
    knownText = doc.parsed.text;
    beforeDrag = undefined;
  }

  /**
   * Finishes any stroke under way, so that what the map shows is what gets saved, played or undone.
   * Only Esc discards a stroke.
   */
  function keepWhatShows() {
    if (pen.stroke) finishStroke();
  }

  function keepingWhatShows(item: Item): Item {
    const run = (by: number) => {
      keepWhatShows();
      item.run(by);
    };
    return { ...item, run };
  }

  function abandon() {
    letGo(pen);
    beforeDrag = undefined;
  }

  function takeTool(tool: Pen["tool"]) {
    keepWhatShows();
    abandon();
    pen.tool = tool;
  }

  function takeCell(cell: number) {
    if (pen.tool === "select") takeTool("brush");
    pen.cell = cell;
  }

  function trays() {
    const cells = Object.entries(CELL_LABELS).map(([letter, label]): Item => {
      const cell = LETTERS.indexOf(letter);
      return {
        id: `cell ${cell}`,
        label,
        detail: CELL_DETAILS[letter],
        keys: [letter],
        scene: stillScene([[cell]], { drafting: { trace: [], faults: [] } }),
        on: pen.cell === cell,
        run: () => takeCell(cell),
      };
    });
    const tools = TOOLS.map(([tool, key]): Item => ({
      label: capital(tool),
      keys: [key],
      on: pen.tool === tool,
      run: () => takeTool(tool),
    }));
    return [{ title: "Cells", items: cells }, { title: "Tools", items: tools }];
  }

  function drawingAids(): Item[] {
    const mirror = () => pen.symmetry = cycle(SYMMETRIES, pen.symmetry);
    const trace = () => pen.trace = cycle([undefined, ...DIRECTIONS], pen.trace);
    return [
      { label: "Symmetry", value: pen.symmetry, keys: ["m"], run: mirror },
      { label: "Trace", value: pen.trace ?? "off", keys: ["v"], run: trace },
    ];
  }

  function ifPlayable(act: (stage: Stage) => void) {
    return () => {
      const { stage, problems } = doc.parsed;
      if (stage) return act(stage);
      const errors = problems.filter((it) => it.severity === "error").slice(0, MAX_ERRORS_LISTED);
      tell(shell, "It can't be played yet", errors.map(wordsFor));
    };
  }

  function commands(): Item[] {
    const paste = pasteItem(shell, doc, pen);
    const onTheStage = present([
      {
        label: "Undo",
        keys: ["u", "ctrl+z"],
        disabled: doc.past.length === 0 && !hasPendingStroke(),
        repeats: true,
        run: () => undo(shell, doc),
      },
      {
        label: "Redo",
        keys: ["y", "ctrl+y", "ctrl+shift+z"],
        disabled: doc.future.length === 0 || hasPendingStroke(),
        repeats: true,
        run: () => redo(shell, doc),
      },
      { label: "Settings", keys: ["k"], opens: "settings", run: () => showStageKeys(shell, doc) },
      {
        label: "Test play",
        keys: ["t"],
        opens: "test",
        run: ifPlayable((it) => testPlay(shell, it)),
      },
      { label: "How hard?", keys: ["w"], run: ifPlayable((it) => showRating(shell, doc, it)) },
    ]);
    return [
      ...pen.tool === "select" ? copyItems(shell, doc, pen) : drawingAids(),
      // A second press of Paste doesn't leave a second block.
      pen.stroke?.kind === "paste" ? paste : keepingWhatShows(paste),
      ...onTheStage.map(keepingWhatShows),
      helpItem(shell, () => [shell.devices.inHand === "touch" ? TOUCH_HELP : HELP]),
      ...present(fileItems()).map(keepingWhatShows),
    ];
  }

  /**
   * The line under the map. It normally shows the stage's first problem. With the select tool it
   * shows a hint instead during a stroke, or when something is selected and the stage has no
   * errors.
   */
  function message(): string {
    const verdict = problemLines(doc.parsed.problems).at(0);
    const { stage, map } = doc.parsed;
    const mark = stage && describeMarksAt(lossMarks(shell, doc, map), pen.cursor);
    if (pen.tool !== "select") return mark || verdict || ratingLine(shell, doc) || "No problems.";
    // Selecting one cell is how a mouse or a finger asks about a mark without drawing over it.
    if (mark && !pen.stroke && pen.selection?.cells.flat().length === 1) return mark;
    const hint = selectingHint(pen, shell.devices.inHand === "touch" || beforeDrag !== undefined);
    const isHintFirst = pen.stroke || (pen.selection && doc.parsed.stage);
    return isHintFirst ? hint : verdict ?? hint;
  }

  return {
    route: () => "/edit",
    items: () => [...trays().flatMap((tray) => tray.items), ...commands()],
    play() {
      const map = withStroke(pen, doc.parsed.map);
      const { cursor } = pen;
      const trace = pen.trace && pen.tool !== "select" ? traceBullet(map, cursor, pen.trace) : [];
      const name = textOf(writtenAt(doc, "stage_name") ?? STAGE_DEFAULTS.stage_name);
      const spawn = findCells(map, CELL.spawn).findIndex((it) => isSameCell(it, cursor)) + 1;
      const letter = LETTERS[map[cursor.y]?.[cursor.x]];
      const cell = [CELL_LABELS[letter], CELL_DETAILS[letter] ?? (spawn || "")].join(" ").trim();
      const losses = lossMarks(shell, doc, map);
      const underCursor = `${cell}, row ${cursor.y + 1}, column ${cursor.x + 1}`;
      return {
        scene: stillScene(map, {
          focus: cursor,
          editing: true,
          drafting: {
            cursor,
            underCursor,
            trace,
            losses,
            faults: doc.parsed.faults,
            selection: selectedArea(pen),
          },
        }),
        title: "Stage editor",
        stats: [
          [isSaved(doc) && !hasPendingStroke() ? "Saved" : "Unsaved", name],
          [spawn ? `Spawn ${spawn} at` : "Row, column", `${cursor.y + 1}, ${cursor.x + 1}`],
        ],
        message: message(),
        trays: trays().map(({ title, items }) => ({ title, items: items.map(showItem) })),
        offers: [],
        commands: commands().map(showItem),
      };
    },
    key(press) {
      const { map } = doc.parsed;
      const way = arrowOf(press);
      if (press.phase === "up") return false;
      if (way) movePen(pen, map, { x: pen.cursor.x + DX[way], y: pen.cursor.y + DY[way] });
      else if (press.name === "Escape" && (pen.stroke || pen.selection)) abandon();
      else if (["Delete", "Backspace"].includes(press.name)) erase(shell, doc, pen);
      else if (press.name !== " " && press.name !== "Enter") return false;
      else if (press.phase === "repeat") return true;
      else if (pen.stroke) finishStroke();
      else {
        beginStroke(pen, map);
        if (pen.tool === "brush" || pen.tool === "fill") finishStroke();
      }
      return true;
    },
    cell(event) {
      const { map } = doc.parsed;
      if (event.phase === "down" && isInside(sizeOf(map), event.x, event.y)) {
        beforeDrag = { ...pen };
        pressPen(pen, map, event);
      }
      if (!beforeDrag) return;
      movePen(pen, map, event);
      if (event.phase === "up") finishStroke();
    },
    hide: (isInSight) => isInSight || keepWhatShows(),
    store,
    close() {
      keepWhatShows();
      store?.();
    },
    releaseKeys() {
      Object.assign(pen, beforeDrag);
      beforeDrag = undefined;
    },
    update() {
      // Undo and the settings change the map from under the pen, and may shrink it.
      if (doc.parsed.text !== knownText) {
        knownText = doc.parsed.text;
        abandon();
        movePen(pen, doc.parsed.map, pen.cursor);
      }
      return undefined;
    },
  };
}
