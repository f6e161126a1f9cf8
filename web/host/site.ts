/** The files that make up the site, for `build` to write and for `serve` to serve. */
import { type Bundle, bundle, bundleServiceWorker, stopBundler } from "./bundle.ts";
import { bytesOf, digestOf, type Files } from "./files.ts";
import {
  type Facts,
  ICON_SIDES,
  iconName,
  MANIFEST_NAME,
  manifestJson,
  NOT_FOUND_HTML,
  NOT_FOUND_NAME,
  PAGE,
  pageHtml,
  PREVIEW_NAME,
} from "./page.ts";
import { callingIconPng, iconPng, previewPng } from "./png.ts";

export interface Program {
  /** Everything but the stages. A live site has no service worker. */
  files: Files;
  /** For making the page again with other facts. */
  bundle: Bundle;
}

export async function buildProgram(facts: Facts): Promise<Program> {
  try {
    const bundled = await bundle();
    const { files, script } = bundled;
    files.set(MANIFEST_NAME, bytesOf(manifestJson(facts.stages.pack)));
    for (const side of ICON_SIDES) files.set(iconName(side), iconPng(side));
    files.set("icon-calling.png", callingIconPng(ICON_SIDES[0]));
    const offline = [...files.keys()];
    files.set(PAGE, bytesOf(pageHtml(bundled, facts)));
    if (facts.live) return { files, bundle: bundled };

    const id = digestOf(...files.values());
    files.set("service_worker.js", await bundleServiceWorker({ id, script, files: offline }));
    files.set(PREVIEW_NAME, previewPng());
    files.set(NOT_FOUND_NAME, bytesOf(NOT_FOUND_HTML));
    return { files, bundle: bundled };
  } finally {
    await stopBundler();
  }
}
