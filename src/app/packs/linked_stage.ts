/** What a link to a stage opens: its name and picture, to play or to edit a copy of. */
import { gravest, plain } from "../../core/problem.ts";
import { openingScene } from "../battle_city/field.ts";
import { game } from "../battle_city/mod.ts";
import { stillScene } from "../battle_city/scene.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { readLink } from "../editor/link.ts";
import { wordsFor } from "../editor/problem_words.ts";
import { readStageText } from "../editor/stage_text.ts";
import { openOverGameMenu } from "../menus/loading.ts";
import { backItem, menuScreen } from "../menus/menu.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Screen } from "../screen.ts";
import type { Shell } from "../shell.ts";
import { counted } from "../words.ts";
import { textEditor } from "./draft_editor.ts";
import { stageFileName } from "./folder.ts";
import { storePack } from "./import.ts";
import { packIdFor, TEXT_LENGTHS } from "./pack_file.ts";
import { showVersusMenu } from "./versus_menu.ts";

/** Opening it stores nothing. Playing makes it a pack of one stage, so that its games can go on. */
export async function linkedStageScreen(
  shell: Shell,
  code: string,
): Promise<Screen> {
  const text = await readLink(code);
  const { map, stage, problems } = readStageText("The stage in the link", text);
  const title = stage?.stage_name.slice(0, TEXT_LENGTHS.title).trim() || "A stage";
  const pack = { info: { id: packIdFor(title, stage ?? text), title }, stages: stage && [stage] };
  const play = () =>
    storePack(shell, pack, (id) => {
      if (stage?.arena) showVersusMenu(shell, { id });
      else openOverGameMenu(shell, () => newGameScreen(shell, game, { pack: { id } }));
    });
  const edit = () =>
    openOverGameMenu(shell, () => textEditor(shell, stageFileName(stage?.level ?? 1), text));
  const line = stage?.arena
    ? "A Battle City arena, for tank against tank."
    : stage
    ? `A Battle City stage with ${counted(stage.enemy_count, "enemy", "enemies")}.`
    : plain(`It can't be played yet. ${wordsFor(gravest(problems)[0])}`);
  const picture = thumbnailOf(map);
  const scene = stage ? openingScene(stage) : stillScene(map);

  const menu = menuScreen(shell, () => ({
    title,
    picture,
    lines: [line],
    items: [
      {
        label: "Play",
        detail: "It stays under Packs, with its scores.",
        disabled: !stage,
        run: play,
      },
      { label: "Edit a copy", run: edit },
      backItem(shell),
    ],
  }));
  return Object.assign(menu, { route: () => `/edit?stage=${code}`, preview: () => scene });
}
