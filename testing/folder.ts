/** Temporary folders of real files. */
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A folder that is removed at the end of a `using` block. `files` maps names to contents. */
export function tempFolder(files: Record<string, unknown> = {}) {
  const path = Deno.makeTempDirSync({ prefix: "tricade-" });
  const at = (name: string) => join(path, name);

  /** A file that isn't there reads as empty, so that a test can wait for its contents. */
  const read = (name: string) => existsSync(at(name)) ? Deno.readTextFileSync(at(name)) : "";

  /** Writes text or bytes as they are, and anything else as JSON. Returns the file's path. */
  function write(name: string, content: unknown) {
    Deno.mkdirSync(dirname(at(name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(at(name), isRaw ? content : JSON.stringify(content));
    return at(name);
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    at,
    read,
    write,
    json: (name: string) => JSON.parse(Deno.readTextFileSync(at(name))),
    list: (name = "") => [...Deno.readDirSync(at(name))].map((it) => it.name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

export type Folder = ReturnType<typeof tempFolder>;
