/** How large each kind of file may be, and the one place where its bytes become text. */

export interface Limit {
  /** The kind of file, as in "a stage". */
  noun: string;
  bytes: number;
}

const KB = 1024;
const MB = 1024 * KB;

export const STAGE_LIMIT: Limit = { noun: "a stage", bytes: 256 * KB };
export const PACK_LIMIT: Limit = { noun: "a pack", bytes: 2 * MB };
export const SAVE_LIMIT: Limit = { noun: "a save", bytes: 2 * MB };
export const REPLAY_LIMIT: Limit = { noun: "a replay", bytes: 8 * MB };
export const BACKUP_LIMIT: Limit = { noun: "a backup", bytes: 32 * MB };
/** For a file whose kind is known only once it has been read. */
export const ANY_LIMIT: Limit = {
  noun: `${
    [STAGE_LIMIT, PACK_LIMIT, SAVE_LIMIT, REPLAY_LIMIT].map(most).join(", ")
  }, and ${BACKUP_LIMIT.noun}`,
  bytes: BACKUP_LIMIT.bytes,
};

export const NOT_UTF8 = "the file is not UTF-8 text; save it with the UTF-8 encoding";

function most({ noun, bytes }: Limit): string {
  return `${noun} is at most ${bytes < MB ? `${bytes / KB} kB` : `${bytes / MB} MB`}`;
}

export function tooLarge(limit: Limit): string {
  return `the file is too large; ${most(limit)}`;
}

/** Decodes a file's bytes. Throws if they pass the limit or are not UTF-8. */
export function decodeText(bytes: Uint8Array, limit: Limit): string {
  if (bytes.length > limit.bytes) throw new Error(tooLarge(limit));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF8);
  }
}

/** Like `decodeText`, for a stream. It stops reading as soon as the limit is passed. */
export async function readStream(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  limit: Limit,
): Promise<string> {
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value);) {
    parts.push(part);
    if ((size += part.length) > limit.bytes) await reader.cancel();
  }
  return decodeText(new Uint8Array(await new Blob(parts).arrayBuffer()), limit);
}
