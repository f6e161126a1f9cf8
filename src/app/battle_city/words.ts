/** Battle City's tips, and its names for what happens. */
import {
  type BattleCityEvent,
  type EnemyKind,
  isBoss,
  type PickupKind,
  type Stage,
} from "../../games/battle_city/mod.ts";
import { capital } from "../words.ts";

const TIPS: Record<number, string> = {
  [-1]: "Destroy half of the enemies in time to win an extra life.",
  1: "Guard your base. One hit ends the game, even one of your own.",
  2: "Stone stops tanks and bullets. Use it as cover.",
  3: "Brick cracks at the first hit and falls at the second.",
  4: "Mirrors turn bullets round corners. Yours can come back at you.",
  5: "Water stops tanks, but bullets fly over it.",
  6: "Forest hides any tank under it. Watch for shots from the trees.",
  999: "T logs the map, F1 destroys you, - and = change stage, Insert or I plays regular ones.",
};

export function tipOf(stage: Pick<Stage, "hint" | "tutorial">): string | undefined {
  return stage.hint ?? TIPS[stage.tutorial];
}

/** By player: the sign that a terminal draws on the tank, and the tank's colour. */
export const TANK_SIGNS = ["★", "☆"];
export const TANK_COLOURS = ["gold", "green"];

export const ENEMY_NOTES: Record<EnemyKind, string> = {
  regular: "one hit",
  armoured: "two hits",
  fast: "three times the speed",
  heavy: "four hits",
  hunter: "digs its way to your base",
  marksman: "aims at you, through mirrors too",
  gunner: "shows its aim, then fires fast",
  flanker: "comes at you from the side",
  dodger: "sidesteps, then must rest",
  ram: "hit it after it crashes",
  warden: "hit it by mirror",
  commander: "destroy its guard first",
};

export const PICKUP_NOTES: Record<PickupKind, string> = {
  gun: "faster, then two bullets, then breaks stone",
  shield: "nothing can hurt you for a while",
  freeze: "the enemies stop for a while",
  grenade: "destroys every enemy but a boss",
  walls: "stone round the base for a while",
  life: "one more tank",
};

const CULPRITS: Record<string, string> = {
  "own-bullet": "its own bullet, back from the mirrors",
  "rival": "the other tank",
  "debug": "the debug key",
  "armoured": "an armoured tank",
  "ram": "the ram",
  "warden": "the warden",
  "commander": "the commander",
};

/** Why a boss's armour held. */
const ARMOUR_NOTES: Partial<Record<EnemyKind, string>> = {
  ram: "The ram's armour holds until it crashes.",
  warden: "Only a shot off a mirror harms the warden.",
  commander: "The commander is shielded while any of its guard is out.",
};

/** What to tell the players about an event, if anything. */
export function newsOf(
  event: BattleCityEvent,
  isForTwo: boolean,
): string | undefined {
  const who = (player: number) => isForTwo ? `Player ${player + 1}` : "Your tank";
  switch (event.type) {
    case "player-destroyed":
      return `${who(event.player)} was hit by ${CULPRITS[event.by] ?? `a ${event.by} tank`}.`;
    case "base-destroyed":
      return event.by === "enemy"
        ? "The enemy destroyed the base."
        : isForTwo
        ? "A player's bullet hit the base."
        : "Your own bullet hit the base.";
    case "enemy-appeared":
      return isBoss(event.kind) ? `Here comes the ${event.kind}!` : undefined;
    case "enemy-unharmed":
      return event.isRecovering ? undefined : ARMOUR_NOTES[event.kind];
    case "pickup-taken":
      return `${capital(event.kind)}: ${PICKUP_NOTES[event.kind]}.`;
    case "pickup-ending":
      return `The ${event.kind} ${event.kind === "walls" ? "are" : "is"} about to go!`;
    case "life-won":
      return "An extra life!";
  }
}
