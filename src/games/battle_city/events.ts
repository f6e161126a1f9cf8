/** What a tick tells the outside world. */
import type { EnemyKind, PickupKind } from "./kinds.ts";

/** Something that happened in a tick. `x` and `y` are its cell; `owner` and `player` are ids. */
export type BattleCityEvent =
  | { type: "count"; number: 3 | 2 | 1 | 0 }
  | { type: "fired"; x: number; y: number; owner: number }
  | { type: "brick-cracked"; x: number; y: number }
  | { type: "brick-broken"; x: number; y: number }
  | { type: "stone-broken"; x: number; y: number }
  | { type: "bullet-stopped"; x: number; y: number; owner: number }
  | { type: "bullet-bounced"; x: number; y: number; owner: number }
  | { type: "bullets-met"; x: number; y: number }
  | { type: "enemy-appeared"; x: number; y: number; kind: EnemyKind }
  | { type: "enemy-hit"; x: number; y: number; kind: EnemyKind }
  | { type: "enemy-unharmed"; x: number; y: number; kind: EnemyKind; isRecovering: boolean }
  | { type: "enemy-dodged"; x: number; y: number }
  | { type: "ram-aimed"; x: number; y: number }
  | { type: "ram-crashed"; x: number; y: number }
  | { type: "enemy-destroyed"; x: number; y: number; kind: EnemyKind; points: number }
  | {
    type: "player-destroyed";
    x: number;
    y: number;
    player: number;
    by: EnemyKind | "own-bullet" | "rival" | "debug";
  }
  | { type: "player-stunned"; x: number; y: number; player: number }
  | { type: "player-respawned"; x: number; y: number; player: number }
  | { type: "base-destroyed"; x: number; y: number; by: "enemy" | "player" }
  | { type: "pickup-dropped"; x: number; y: number; kind: PickupKind }
  | { type: "pickup-taken"; x: number; y: number; kind: PickupKind; player: number }
  | { type: "pickup-ending"; kind: PickupKind }
  | { type: "life-won"; player: number }
  | { type: "stage-won" }
  | { type: "game-lost" }
  // The rest happen only in versus. A base's `player` is the one whom it belongs to.
  | { type: "base-hit"; x: number; y: number; player: number; armour: number }
  | { type: "pickup-announced"; kind: PickupKind }
  | { type: "arena-opening" }
  | { type: "walls-fell" }
  | { type: "round-over"; winner: number | null }
  | { type: "match-over"; winner: number | null };
