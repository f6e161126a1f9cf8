/** Text as a link holds it: deflated, and written in URL-safe base 64. */
import { type Limit, readStream } from "./limit.ts";

export async function packText(text: string, format: CompressionFormat): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(format));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if the code is damaged, and as soon as the text passes the limit. */
export async function unpackText(
  code: string,
  format: CompressionFormat,
  limit: Limit,
): Promise<string> {
  const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
  return await readStream(packed.pipeThrough(new DecompressionStream(format)), limit);
}
