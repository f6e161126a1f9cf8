/**
 * Who is who in a room. Each person makes up a secret, and is known by its digest. A room's name is
 * the digest of its host's secret, so even a relay that has just restarted can tell who the host is.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Whoever is not the host has the role of guest, whether they have the seat or only watch. */
export type Role = "host" | "guest";

/** `random` gives an unsigned 32-bit number that nobody can foretell. */
export function newSecret(random: () => number): string {
  return Array.from({ length: 4 }, () => random().toString(16).padStart(8, "0")).join("");
}

export function digestOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret))).slice(0, 24);
}
