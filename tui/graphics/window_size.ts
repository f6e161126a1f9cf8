/**
 * The window's size in pixels, as the kernel has it. Debian's xterm refuses to say it when asked,
 * but does tell the kernel, and SSH passes that on. Deno has no call for it, so this calls the C
 * library.
 */
import type { Size } from "../../src/core/grid.ts";

const STDOUT = 1;
const TIOCGWINSZ = 0x5413n;

/** Undefined except on Linux, and wherever it would need a permission that wasn't given. */
export function windowInPixels(): Size | undefined {
  if (Deno.build.os !== "linux") return undefined;
  if (Deno.permissions.querySync({ name: "ffi" }).state !== "granted") return undefined;
  try {
    const libc = Deno.dlopen("libc.so.6", {
      ioctl: { parameters: ["i32", "u64", "buffer"], result: "i32" },
    });
    const size = new Uint16Array(4);
    libc.symbols.ioctl(STDOUT, TIOCGWINSZ, size);
    libc.close();
    const [_rows, _columns, width, height] = size;
    return { width, height };
  } catch {
    // A system with another C library.
    return undefined;
  }
}
