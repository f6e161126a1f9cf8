/** The one way in which a value is written as text, and the short checksum of that text. */

const LINE_WIDTH = 100;

/** Indented JSON that is easy to edit: a short record or list of numbers stays on one line. */
export function makeJson(value: unknown): string {
  return `${write(value, "")}\n`;
}

function write(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const inner = `${indent}  `;
  const parts = entries.map(([key, item]) =>
    (isList ? "" : `${JSON.stringify(key)}: `) + write(item, inner)
  );
  if (parts.length === 0) return isList ? "[]" : "{}";
  if (isList && entries.every(([, item]) => typeof item === "number")) return `[${parts}]`;

  const line = `{ ${parts.join(", ")} }`;
  if (!isList && indent && line.length < LINE_WIDTH && !line.includes("\n")) return line;
  const [open, close] = isList ? "[]" : "{}";
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Eight hex digits (32-bit FNV-1a) of a value's JSON, whatever the order of its keys. */
export function hashOf(value: unknown): string {
  const text = JSON.stringify(
    value,
    (_, item) =>
      typeof item === "object" && item !== null && !Array.isArray(item)
        ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a < b ? -1 : 1))
        : item,
  );
  let hash = 0x811c_9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x0100_0193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
