/** The menu of versus: whom to play, and on which of a pack's arenas. */
import { cycle } from "../../core/grid.ts";
import { plain } from "../../core/problem.ts";
import { listArenas } from "../battle_city/arenas.ts";
import { openingScene } from "../battle_city/field.ts";
import { game } from "../battle_city/mod.ts";
import { thumbnailOf } from "../battle_city/summary.ts";
import { canSteerTwo } from "../devices.ts";
import { stagesOf } from "../files/find_pack.ts";
import { helpItem } from "../menus/help.ts";
import { notLoaded, openOverGameMenu, whileLoading } from "../menus/loading.ts";
import { backItem, showMenu } from "../menus/menu.ts";
import { optionItem } from "../menus/preferences.ts";
import { say } from "../notices.ts";
import { newGameScreen } from "../play/launch.ts";
import type { Pack } from "../ports.ts";
import type { Shell } from "../shell.ts";

/** It opens with the mode `first` selected, or the invitation if that mode can't be played here. */
export function showVersusMenu(shell: Shell, pack?: Pack, first = "versus-computer"): void {
  const stages = pack ? stagesOf(shell.ports, pack) : shell.ports.stages;
  whileLoading(shell, () => listArenas(stages, (it) => say(shell.notices, it)), (arenas) => {
    let [arena] = arenas;
    const play = (mode: string) => () =>
      openOverGameMenu(
        shell,
        () => newGameScreen(shell, game, { mode, pack, stage: arena.number }),
      );
    const invite = () =>
      openOverGameMenu(shell, async () => {
        const { inviteScreen } = await import("../online/mod.ts").catch(notLoaded);
        return inviteScreen(shell, {
          game: game.id,
          mode: "versus",
          pack: pack?.id,
          stage: arena.number,
        });
      });

    const menu = showMenu(shell, () => ({
      title: "Versus",
      picture: thumbnailOf(arena.stage.map),
      lines: ["Destroy the other base, or the last tank."],
      items: [
        {
          label: "Arena",
          value: `${arena.number} ${plain(arena.stage.stage_name)}`,
          detail: arena.stage.hint && plain(arena.stage.hint),
          adjustable: true,
          run: (by) => arena = cycle(arenas, arena, by),
        },
        { id: "versus-computer", label: "Play the computer", run: play("versus-computer") },
        {
          ...optionItem(shell, game.id, "difficulty"),
          label: "Its level",
          detail: "A stronger level is quicker and cleverer.",
        },
        canSteerTwo(shell.devices) &&
        {
          id: "versus",
          label: "Play a friend here",
          detail: "On one keyboard or two gamepads.",
          run: play("versus"),
        },
        {
          id: canSteerTwo(shell.devices) ? undefined : "versus",
          label: "Invite a friend",
          detail: "Play from two devices.",
          run: invite,
        },
        { ...helpItem(shell, () => game.help(shell, "versus")), label: "Rules" },
        backItem(shell),
      ],
    }), { name: pack ? "versus" : first, first });
    menu.preview = () => openingScene(arena.stage);
  });
}
