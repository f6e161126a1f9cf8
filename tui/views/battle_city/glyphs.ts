/** Battle City in characters. Each thing has its own glyphs, so none is told by colour alone. */
import type {
  BaseView,
  BulletView,
  Look,
  LossMark,
  TankView,
} from "../../../src/app/battle_city/scene.ts";
import type { Direction } from "../../../src/core/grid.ts";
import { BASE_ARMOUR, type PickupKind } from "../../../src/games/battle_city/mod.ts";
import { PLAYERS } from "../theme.ts";

export const BLACK = 16;
export const WHITE = 231;

/** Two characters, their ink, and their paper if they have one. */
export type Glyphs = [text: string, ink: number, paper?: number];

export const GROUND: Record<Look, Glyphs> = {
  empty: ["  ", 0],
  start: ["  ", 0],
  spawn: ["··", 96],
  base: ["HQ", 16, 231],
  stone: ["▒▒", 250, 243],
  brick: ["╤╧", 52, 130],
  cracked: ["░╧", 173, 52],
  slash: ["//", 195, 30],
  backslash: ["\\\\", 195, 30],
  water: ["≈≈", 75, 19],
  forest: ["♣♣", 71, 22],
  ruin: ["xx", 203, 236],
  ice: ["-_", 116],
};

/** For each kind of tank: its body's character after 0, 1, 2... hits, and its colour. */
const BODIES: Record<TankView["kind"], [bodies: string, colour: number]> = {
  player1: PLAYERS[0],
  player2: PLAYERS[1],
  regular: ["o", 251],
  armoured: ["Aa", 39],
  fast: ["F", 51],
  heavy: ["H321", 203],
  hunter: ["X", 208],
  marksman: ["+", 177],
  gunner: ["G", 205],
  flanker: ["K", 174],
  dodger: ["D", 105],
  ram: ["R", 196],
  warden: ["W", 117],
  commander: ["C", 171],
};
/** By player, in versus: the colours of the base, whose ink the bullets share. */
const SIDES = [{ ink: 229, paper: 94 }, { ink: 120, paper: 28 }];
/** The blocks that show a base's armour, from nearly destroyed to full. */
const ARMOUR = "░▒▄█";
const AURAS = { shield: ["O", 159], stun: ["z", 244], ice: ["*", 153] } as const;
const GUNS: Record<Direction, string> = { up: "▲", right: "►", down: "▼", left: "◄" };
const PICKUP_GLYPHS = {
  gun: "+G",
  shield: "+S",
  freeze: "+F",
  grenade: "+B",
  walls: "+W",
  life: "+1",
};
export const FIRE: Glyphs[] = [["**", 16, 229], ["><", 229, 202], ["**", 208, 52], ["::", 240]];

export const ARRIVAL: Glyphs[] = [["..", 219], ["::", 219], ["**", 219]];
export const SPARK: Glyphs = ["**", 229];
/** The tank of a friend's challenge. */
export const GHOST: Glyphs = ["()", 219];
export const WARNED: Glyphs = ["!!", 196];
export const DEBRIS = "'";

/** The paper of the cells that the editor has selected. */
export const SELECTION = 61;

/** What the editor draws over a map. */
export const DRAFTING = {
  start: ["★►", BLACK, 220],
  trace: ["••", 229],
  fault: ["!!", WHITE, 160],
  cursor: ["[]", WHITE],
} satisfies Record<string, Glyphs>;

/** Marks a cell where the tank was lost (×) or the base was shot from (o), with how many times. */
export function lossGlyphs({ kind, count }: LossMark): Glyphs {
  const times = count > 9 ? "+" : count;
  return kind === "tank" ? [`×${times}`, WHITE, 124] : [`o${times}`, BLACK, 208];
}

export function pickupGlyphs(kind: PickupKind): Glyphs {
  return [PICKUP_GLYPHS[kind], 231, 127];
}

/** A pickup's letter, and the seconds until it lands. */
export function announcedGlyphs(kind: PickupKind, seconds: number): Glyphs {
  return [`${kind === "life" ? "L" : PICKUP_GLYPHS[kind][1]}${seconds}`, 219, 53];
}

/**
 * A versus base: its player's number, and a block that thins as it loses armour. A shield turns its
 * paper ice blue.
 */
export function baseGlyphs({ side, armour, isShielded }: BaseView): Glyphs {
  const block = ARMOUR[Math.ceil(ARMOUR.length * armour / BASE_ARMOUR) - 1];
  return [`${side + 1}${block}`, SIDES[side].ink, isShielded ? 31 : SIDES[side].paper];
}

export function bulletGlyphs({ heading, friendly, side = 0 }: BulletView): Glyphs {
  if (!friendly) return ["••", 203];
  return [heading === "up" || heading === "down" ? "||" : "==", SIDES[side].ink];
}

/**
 * A tank's body, with its gun on the side that it faces. A tank that is marked, shielded, stunned
 * or frozen blinks: while `showsSign` is true, a sign for that replaces the body.
 */
export function tankGlyphs(tank: TankView, showsSign = true): Glyphs {
  const [bodies, colour] = BODIES[tank.kind];
  const aura = tank.aura && AURAS[tank.aura];
  const state = tank.marked ? "$" : aura?.[0];
  const own = tank.side === undefined ? bodies[tank.damage ?? 0] : `${tank.side + 1}`;
  const body = showsSign && state ? state : own;
  const gun = GUNS[tank.facing];
  return [tank.facing === "left" ? gun + body : body + gun, BLACK, aura?.[1] ?? colour];
}

const BULKS: Record<Direction, string> = { up: "▄▄", right: "█ ", down: "▀▀", left: " █" };

/** The part of a boss that reaches into the next cell that way. */
export function bulkGlyphs({ kind }: TankView, way: Direction): Glyphs {
  return [BULKS[way], BODIES[kind][1]];
}

/**
 * The characters written over a tank's sprite for its player, damage and status. A 4×4 sprite is
 * too small to show those.
 */
export function badgeGlyphs(tank: TankView): Glyphs {
  const [bodies, colour] = BODIES[tank.kind];
  const aura = tank.aura && AURAS[tank.aura];
  const state = aura?.[0] ?? (tank.damage ? bodies[tank.damage] : "");
  const number = tank.side === undefined ? "" : tank.side + 1;
  return [`${number}${tank.marked ? "$" : ""}${state}`, BLACK, aura?.[1] ?? colour];
}
