/** A walk through every screen of the site. It needs a player with a driven clock. */
import { CORRIDOR, OWN_GOAL, stageText, WIN_IN_ONE } from "../../testing/samples.ts";
import type { Host } from "./host.ts";
import type { Player } from "./player.ts";

/** Called on each screen. */
type Look = (screen: string) => Promise<void>;
type Leg = (player: Player, look: Look, host: Host) => Promise<void>;

async function helpPages(player: Player, look: Look, game: string) {
  await player.choose("Rules");
  const pages = (await player.page.locator(".menu").textContent())!.match(/1 of (\d)/)?.[1] ?? 1;
  for (let page = 1; page <= Number(pages); page++) {
    await look(`${game} help ${page}`);
    if (page < Number(pages)) await player.choose("Page");
  }
  await player.choose("Back");
}

const menus: Leg = async (player, look) => {
  await player.visit("");
  await look("home");
  await player.wait(1);
  await player.page.locator(".preview .pixels").waitFor();
  await look("preview");
  await player.choose("Calendar");
  await look("calendar");
  await player.choose("1");
  await look("a day's challenges");
  await player.choose("Back", "Back", "Help");
  await look("help");
  await player.choose("Back", "Options");
  await look("options");
  await player.choose("Accessibility");
  await look("accessibility");
  await player.choose("Back");
  // Only someone with a keyboard is offered its keys.
  await player.press("ArrowDown");
  await player.choose("Keys");
  await look("keys");
  await player.visit("#/nowhere");
  await look("notice");
  for (const game of ["invaders", "castle", "battle-city"]) {
    await player.visit(`#/menu/${game}`);
    await look(`${game} menu`);
    await helpPages(player, look, game);
  }
  await player.page.evaluate(() =>
    localStorage.setItem("tricade/progress/battle-city.json", '{"format":1,"stage":12}')
  );
  await player.visit("#/menu/battle-city");
  await player.choose("Stages");
  await player.sees(/12 \w/);
  await look("stage picker");
  await player.choose("Back", "Endless");
  await look("Endless");
};

const battleCity: Leg = async (player, look, host) => {
  await player.visit("?seed=1#/battle-city");
  await look("countdown");
  await player.visit("?seed=1#/battle-city/coop?stage=30");
  await player.wait(9);
  await look("co-op");
  await player.choose("Pause");
  await look("pause");
  await player.visit("?debug&seed=1#/battle-city");
  await player.wait(5);
  await player.press("F1");
  await player.wait(1);
  await look("debug and respawn");

  host.setStages(stageText(CORRIDOR), stageText(CORRIDOR), stageText(OWN_GOAL));
  await player.visit("?seed=1#/battle-city");
  await player.firesUntil("Next stage");
  await look("tally");
  await player.visit("?seed=1#/battle-city?stage=3");
  await player.firesUntil("Retry");
  await look("game over");
  host.setStages(stageText(CORRIDOR));
  await player.visit("?seed=1#/battle-city");
  await player.firesUntil("Victory");
  await look("victory");
  await player.choose("Sign");
  await look("initials");
  await player.choose("OK");
  await look("scores");
  await player.press("Enter");
  await look("score");
  await player.choose("Watch");
  await player.sees("Replay");
  await look("replay");
};

/** Edits a new game's save down to one alien, with a laser about to hit it. */
export async function winInvaders(player: Player): Promise<void> {
  await player.visit("?seed=1#/invaders");
  const save = await player.exportSave();
  save.formation.rows = [".....", ".....", ".....", ".....", "#...."];
  save.laser = { x: save.formation.x + 1, y: 14, age: 0 };
  await player.drop("last.json", JSON.stringify(save));
  await player.sees("Move or fire to go on.");
  await player.firesUntil("You won");
}

/** Opens the replay of the game in play. */
export async function watchReplay(player: Player): Promise<void> {
  await player.choose("Pause");
  await player.drop("game.replay.json", await player.download("Export replay"));
  await player.sees("Play from here");
  await player.settle();
}

const invaders: Leg = async (player, look) => {
  await player.visit("?seed=1#/invaders/arcade");
  await player.wait(3);
  await look("arcade");
  await watchReplay(player);
  await look("invaders replay");
  await player.visit("?debug&seed=1#/invaders");
  await look("invaders debug");
  await player.visit("?seed=1#/invaders");
  await player.playsUntil("Restart");
  await look("invaders lost");
  await winInvaders(player);
  await look("invaders won");
};

const castle: Leg = async (player, look) => {
  await player.visit("#/castle?moves=c8-c9,c12-c11,h6-j6,q12-k12");
  await player.stroke(await player.square("c9"));
  await look("castle");
  await player.choose("Pause");
  await look("castle pause");
  await player.choose("Copy a link");
  await look("link");
  await player.visit("#/castle");
  await player.stroke(await player.square("c8"), await player.square("c9"));
  await player.choose("Pause", "Leave", "Your record");
  await look("record");
  await player.choose("Back");
  await look("menu with Continue");
  await player.choose("Back");
  await look("home with Continue");
  await player.visit(
    `#/castle/vs-computer?${WIN_IN_ONE}`,
  );
  await look("threat");
  await player.choose("Hint");
  await player.sees("Hint:");
  await look("hint");
  await player.stroke(await player.square("j15"), await player.square("j16"));
  await player.sees("wins");
  await look("castle won");
  await player.visit("#/study/castle?moves=c8-c9,c12-c11,c9-c11&at=2");
  await player.playsUntil("loses a stone");
  await look("study");
  await player.choose("More");
  await look("study's menu");
  await player.choose("Learn from your mistakes");
  await look("mistake");
};

const editor: Leg = async (player, look) => {
  await player.visit("#/edit");
  await player.choose("Trace");
  await look("editor");
  for (const button of ["Settings", "Open", "Help"]) {
    await player.choose(button);
    await look(`editor ${button.toLowerCase()}`);
    await player.press("Escape");
  }
  await player.choose("Test play");
  await look("test play");
};

/** Ten results for each table, with the longest marks and figures. */
function fullTables(): Record<string, string> {
  const results = (folder: string, detail: string) =>
    Array.from({ length: 10 }, (_, index) => {
      const marks = index % 2 ? ["assisted", "cheat", "edited"] : [];
      const result = {
        format: 3,
        initials: "WWW",
        date: "2026-12-28",
        outcome: index % 3 ? "won" : "lost",
        score: 9_876_500 - index,
        ticks: 400_000,
        tier: index % 5 + 1,
        detail,
        marks,
      };
      return [`tricade/scores/${folder}/game${index}.json`, JSON.stringify(result)];
    });
  return Object.fromEntries([
    ...results("battle-city-solo", "stage 36, hard"),
    ...results("castle-vs-computer", "5 Monarch"),
  ]);
}

const longValues: Leg = async (player, look, host) => {
  await player.page.evaluate((files) => Object.assign(localStorage, files), fullTables());
  for (const [game, table] of [["battle-city", "High scores"], ["castle", "Your record"]]) {
    await player.visit(`#/menu/${game}`);
    await player.choose(table);
    await look(table);
  }
  await player.visit("#/menu/battle-city/versus");
  await player.sees("Arena");
  await look("versus menu");
  await player.choose("Play the computer");
  await look("versus");

  const waves = [{ kinds: ["regular"], count: 998 }, { kinds: ["commander"] }];
  const keys = { level: 999, stage_name: "Wwwwwwwwwwww", enemy_count: 999, powerup_req: 1, waves };
  host.setStages(stageText(OWN_GOAL.with(4, "14444"), keys));
  await player.visit("?seed=1#/battle-city/coop");
  const save = await player.exportSave();
  for (const it of [save, save.partner]) Object.assign(it, { lives: 99, score: 9_876_500 });
  for (const kind in save.tank.kills) save.tank.kills[kind] = kind === "commander" ? 0 : 10;
  await player.drop("long.json", JSON.stringify(save));
  await player.sees("Move or fire to go on.");
  await look("long figures");
  await player.firesUntil("Game over");
  await look("long tally");
};

export const TOUR: Record<string, Leg> = {
  "the menus": menus,
  "Battle City": battleCity,
  "Invaders": invaders,
  "Castle": castle,
  "the editor": editor,
  "full tables and long values": longValues,
};
