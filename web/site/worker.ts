/** The thread that thinks while the page goes on. */
import { reply } from "../../src/app/thinker.ts";

self.onmessage = async ({ data }) => self.postMessage(await reply(data, () => performance.now()));
