/** A game's id, and the ids of its copies. */
import { hashOf } from "../../core/canonical.ts";
import type { Ports } from "../ports.ts";

/** 64 random bits, in letters and digits. */
export function newId({ seed }: Pick<Ports, "seed">): string {
  return [seed(), seed()].map((half) => half.toString(36).padStart(7, "0")).join("");
}

/** The id that a game began with. All its copies share it, and so count as one game in a table. */
export function firstId(id: string): string {
  return id.split("-")[0];
}

/** A new id for a second entry of a game. */
export function copyId(ports: Pick<Ports, "seed">, id: string): string {
  return `${firstId(id)}-${hashOf(newId(ports))}`;
}
