/**
 * A second pass over the published site's scripts. Oxc gives out short names in a more regular
 * order than esbuild does, which makes them 3% smaller gzipped. It is a native addon, so `serve`
 * and `host` leave it out and need no `--allow-ffi`.
 */
import { minifySync } from "oxc-minify";
import { ASSETS, TARGET } from "./bundle.ts";
import { bytesOf, type Files } from "./files.ts";

function minify(name: string, script: Uint8Array): Uint8Array {
  const source = new TextDecoder().decode(script);
  const { code, errors } = minifySync(name, source, { module: true, compress: { target: TARGET } });
  if (errors.length > 0) throw new Error(`couldn't minify ${name}: ${errors[0].message}`);
  return bytesOf(code);
}

export function minifyScripts(files: Files): Files {
  const isScript = (name: string) => name.startsWith(ASSETS) && name.endsWith(".js");
  return new Map([...files].map(([name, it]) => [name, isScript(name) ? minify(name, it) : it]));
}
