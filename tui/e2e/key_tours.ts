/** For each page of help, a game in a real pty in which each of its keys does what the page says. */
import { fireUntil, startApp } from "../../testing/app.ts";
import { ENTER, play } from "../../testing/pty.ts";
import { easyStage, stageText } from "../../testing/samples.ts";

/* An effect is made just before its key is pressed. It is then false, and must become true. */
const shows = (pattern) => (game) => () => game.shows(pattern);
const hides = (pattern) => (game) => () => !game.shows(pattern);
const moves = (pattern, dx, dy) => (game) => {
  const from = game.find(pattern);
  return () => {
    const to = game.find(pattern);
    return Math.sign(to?.x - from.x) === dx && Math.sign(to?.y - from.y) === dy;
  };
};

/** Keys that only prepare for the next. */
const typing = (text) => text.split(" ").map((key) => [key]);
const steering = (pattern, [up, left, down, right]) => [
  [up, moves(pattern, 0, -1)],
  [left, moves(pattern, -1, 0)],
  [down, moves(pattern, 0, 1)],
  [right, moves(pattern, 1, 0)],
];

/** What both action games have. The tours start with the sound off. */
const PAUSING = [
  ["Backspace", shows(/Rewinding|Move or fire to go on/)],
  ["M", hides("Unmute")],
  ["M", shows("Unmute")],
  ["P", shows("Paused")],
  ["S", shows("Saved to")],
  ["L", hides("Paused")],
  ["Shift+N", shows("Start a new game?")],
  ["Esc", hides("Start a new game?")],
  ["Esc", shows("Paused")],
  ["Q", shows("Rules and keys")],
];

/** Room to drive about in. The enemy is walled in, and mirrors bring a shot from the start back. */
const YARD = stageText([
  "000000000000000000000000",
  "000100007000000000000000",
  "000000000000000000000001",
  "440700006000000000000000",
  "244444444444444444444444",
], { level: 2 });
/** Each tank faces its own base, and a wall keeps the computer away. It is too wide for sprites. */
const YARDS = JSON.stringify({
  level: 1,
  stage_name: "Yards",
  arena: true,
  pickups: ["shield"],
  map: ["0000000", "0010003", "0000020", "4444444", "0200000", "3000100", "0000000"]
    .map((row) => [...`44444444${row}44444444`].map(Number)),
});
const TANK = /(?<=│.*)(?:[◄▲▼]★|★[►▲▼])/;
const FIRST_TANK = /(?<=│.*)(?:[◄▲▼]1|1[►▲▼])/;
const SHIP = "▟█▙";
const POINTER = "[";

const canBeHit = (game) => game.shows(/Time +(?!0:0[0-3])\d/) && !game.shows(/Shield \d/);

const DRIVING = [
  ...steering(TANK, "WASD"),
  ...steering(TANK, "↑←↓→"),
  // A second press of Fire would bring the tank back, so each shot waits until it can kill.
  ["Space", shows("Respawn"), { when: canBeHit }],
  ["R", shows(TANK)],
  [".", shows("Respawn"), { when: canBeHit }],
  ["/", shows(TANK)],
];

const POINTING = [
  ...steering(POINTER, "↑←↓→"),
  ["Enter", shows("[●*]")],
  ["↑"],
  ["Enter", shows("played c8-c9")],
];

/** A stage that is won by firing, and then the yard. Easy gives enough lives to respawn twice. */
function writeLevels(folder) {
  folder.write("levels/level01.json", easyStage());
  folder.write("levels/level02.json", YARD);
  folder.write("home/settings.json", {
    format: 1,
    options: { "battle-city": { difficulty: "easy" } },
  });
  return folder;
}

/** The tour is the host's. A friend joins from a second pty. */
async function host(folder, stack, line) {
  const game = stack.use(play(folder, `host ${line} --listen 127.0.0.1 --port 0`));
  const [link] = await game.until(() => game.screen().match(/http:\S+\/[0-9a-f]{24}/));
  const env = { TRICADE_HOME: folder.at("friend") };
  const friend = stack.use(play(folder, `join ${link}`, { env }));
  await friend.see("invites you");
  await friend.press(ENTER);
  return [game, friend];
}

/** By the page's title. `start` gives the game once it is ready, and `steps` are keys with their effects. */
export const KEY_TOURS = {
  "Help": {
    async start(folder, stack) {
      const game = stack.use(play(folder, "tui"));
      await game.see("▸ Battle City");
      return game;
    },
    steps: [
      ["?", shows("Three games in one")],
      ["Esc", hides("Three games in one")],
      ["↑", shows("▸ Calendar")],
      ...typing("↓ ↓ ↓ ↓"),
      ["Enter", shows("Accessibility")],
      ["↓", shows("▸ Music")],
      ["←", shows(/Music +◂ 6/)],
      ["→", shows(/Music +◂ 7/)],
    ],
  },

  "Battle City": {
    async start(folder, stack) {
      const game = stack.use(play(writeLevels(folder), "tui battle-city --levels levels"));
      await game.pressUntil(" ", "Next stage");
      return game;
    },
    steps: [
      ["Enter", shows("★►")],
      ...DRIVING,
      ...PAUSING,
    ],
  },

  "Battle City: versus": {
    async start(folder, stack) {
      folder.write("yards.json", YARDS);
      const line = "tui battle-city --mode versus-computer --levels yards.json";
      const game = stack.use(play(folder, line));
      // Until its shield has gone, a tank blinks.
      await game.see(/Opens in +0:5[0-5]/);
      return game;
    },
    steps: [
      ...steering(FIRST_TANK, "WASD"),
      ...steering(FIRST_TANK, "↑←↓→"),
      ["Space", shows("Base ■■■■□")],
      // After a hit, a base is shielded for a while.
      [".", shows("Base ■■■□□"), { isRepeated: true }],
      ...PAUSING,
    ],
  },

  "Space Invaders": {
    async start(folder, stack) {
      const game = stack.use(play(folder, "tui invaders"));
      await game.see(SHIP);
      return game;
    },
    steps: [
      ...[..."A←"].map((key) => [key, moves(SHIP, -1, 0)]),
      ...[..."D→"].map((key) => [key, moves(SHIP, 1, 0)]),
      ["Space", shows("|")],
      [".", shows("|")],
      ...PAUSING,
    ],
  },

  "Castle: keys": {
    async start(folder, stack) {
      const game = stack.use(play(folder, "tui castle"));
      await game.see("Black to move");
      return game;
    },
    steps: [
      ["Enter", shows("[●*]")],
      ["Esc", hides("[●*]")],
      ...POINTING,
      ["S", shows("Saved to")],
      ["T", shows("Type a move:")],
      ...typing("C 1 2 - C 1 1"),
      ["Enter", shows("played c12-c11")],
      ["Esc"],
      ["U", hides("played c12-c11")],
      ["Y", shows("played c12-c11")],
      ["[", shows("Looking back")],
      ["]", hides("Looking back")],
      ["V", shows("Looking back")],
      ["Esc", hides("Looking back")],
      ["H", shows("Hint: ")],
      ["F", shows("s r q p")],
      ["P", shows("Unmute")],
      ["M", hides("Unmute")],
      ["P", hides("Paused")],
      ["=", shows("offers a draw")],
      ["Esc", hides("offers a draw")],
      ["X", shows(/Resign (for|this)/)],
      ["Esc", hides(/Resign (for|this)/)],
      ["L", shows("Load the save?")],
      ["Esc", hides("Load the save?")],
    ],
  },

  "Castle: reading the board out": {
    async start(folder, stack) {
      const game = stack.use(play(folder, "tui castle"));
      await game.see("Black to move");
      return game;
    },
    steps: [
      ["1", shows("Black has 8 stones: c8, q8,")],
      ["2", shows("White has 8 stones: f19, n19,")],
      ["3", shows("Black's c8 can go")],
      ["4", shows("c8 is wall.")],
      ["6", shows("Black to move. Black to move.")],
      ["5", shows("Nothing can be taken.")],
      ["J", moves(POINTER, 1, 0)],
      ["K", moves(POINTER, -1, 0)],
      ["E", moves(POINTER, 1, -1)],
    ],
  },

  "Castle: study": {
    async start(folder, stack) {
      const game = stack.use(play(folder, "tui"));
      await game.see("Castle");
      game.pty.write("\x1b[200~#/study/castle?moves=c8-c9,c12-c11,q8-q9&at=0\x1b[201~");
      await game.see("2 mistakes in this game");
      return game;
    },
    steps: [
      ["→", shows("played c8-c9")],
      ["]", shows("played c12-c11")],
      ["[", shows("played c8-c9")],
      ["←", shows("2 mistakes")],
      ["End", shows("played q8-q9")],
      ["↑", shows("played c12-c11")],
      ["B", shows("The better line")],
      ["X", shows("played c12-c11")],
      ["W", shows("Why it is bad")],
      ["Esc", shows("played c12-c11")],
      ["↓", shows("played q8-q9")],
      ["Home", shows("2 mistakes")],
      ["Enter", shows("Stop moving")],
      ["Esc", hides("Stop moving")],
      ["T", shows("Type a move:")],
      ["Esc", hides("Type a move:")],
      ["L", shows("Find a better")],
      ["Esc", hides("Find a better")],
      ["G", shows("You play")],
      ["Esc", hides("You play")],
      ["F", shows("s r q p")],
      ["A", shows("played q8-q9")],
    ],
  },

  "Watching a replay": {
    async start(folder, stack) {
      const player = startApp(writeLevels(folder));
      await player.go("/battle-city");
      await fireUntil(player, "Next stage");
      await player.choose("Next stage");
      await player.wait(120_000);
      const link = `#${player.route.replace("play", "watch")}`;
      player.app.close();
      const game = stack.use(play(folder, `join ${link}`));
      await game.see("Replay at 1×");
      return game;
    },
    steps: [
      ["-", shows("at 0.5×")],
      ["↓", shows("at 0.25×")],
      ["+", shows("at 0.5×")],
      ["↑", shows("at 1×")],
      ["Space", shows("Replay paused")],
      ["End", shows("End of the replay")],
      [",", hides("End of the replay")],
      [".", shows("End of the replay")],
      ["Home", shows("0:00 /")],
      ["→", shows("0:05 /")],
      ["R", shows("0:00 /")],
      ["→", shows("0:05 /")],
      ["←", shows("0:00 /")],
      ["]", shows(/Stage +2/)],
      ["[", shows(/Stage +1/)],
      ["G", shows("Move or fire to go on")],
    ],
  },

  "Stage editor": {
    async start(folder, stack) {
      folder.write("stage.json", YARD);
      const game = stack.use(play(folder, "edit stage.json", { size: [100, 24] }));
      await game.see("STAGE EDITOR");
      return game;
    },
    steps: [
      ["↑", shows(/column +2, 13/)],
      ["←", shows(/column +2, 12/)],
      ["↓", shows(/column +3, 12/)],
      ...[..."0123456789CILRFB8"].map((key) => [key, shows(`▸${key} `)]),
      ["Space", shows("Unsaved")],
      ["→", shows("≈≈[]")],
      ["U", hides("≈≈[]")],
      ["Y", shows("≈≈[]")],
      ["M", shows("Symmetry ↔")],
      ["V", shows(/Trace (?!off)/)],
      ["A", shows("▸A ")],
      ...typing("Space ← Space →"),
      ["D", shows("Copied 2×1")],
      ["X", hides("≈≈[]")],
      ["P", shows("Space puts it down")],
      ["Esc"],
      ["K", shows("Mix of enemies")],
      ["Esc", hides("Mix of enemies")],
      ["T", shows("Lives")],
      ["T", hides("Lives")],
      ["W", shows("How hard is it?")],
    ],
  },

  "Battle City online": {
    async start(folder, stack) {
      const line = "battle-city --levels levels/level02.json";
      const players = await host(writeLevels(folder), stack, line);
      for (const game of players) {
        await game.see("I'm ready");
        await game.press(ENTER);
      }
      await players[0].see(/Time +0:01/);
      return players[0];
    },
    steps: DRIVING,
  },

  "Castle online": {
    async start(folder, stack) {
      const [game] = await host(folder, stack, "castle");
      await game.see(POINTER);
      return game;
    },
    steps: [
      ["T", shows("Type a move:")],
      ["Esc", hides("Type a move:")],
      ["=", shows(/offered a draw/)],
      ...POINTING,
      ["[", shows("Looking back")],
      ["]", hides("Looking back")],
      ["F", shows("s r q p")],
      ["U", shows("asked to take")],
      ["X", shows(/Resign (for|this)/)],
      ["Esc", hides(/Resign (for|this)/)],
      ["P", shows("Show the link")],
      ["Esc", hides("Show the link")],
      ["Esc", shows("Show the link")],
    ],
  },
};
