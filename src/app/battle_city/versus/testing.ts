/** What the tests of versus share, here and online. */

/** Each tank faces the other's base along a row of its own, so holding fire wins a round. */
export function arenaText(name = "Alley", level = 1) {
  const map = ["0000000", "0100003", "0002000", "3000010", "0000000"].map((row) =>
    [...row].map(Number)
  );
  return JSON.stringify({ level, stage_name: name, arena: true, map, pickups: ["shield"] });
}

export const ARENAS = {
  "levels/level01.json": arenaText(),
  "levels/level02.json": arenaText("Lane", 2),
};
