/** The editor on a stage's text, for the tests. */
import { startApp } from "../../../testing/app.ts";
import { newDocument } from "./document.ts";
import { editorScreen } from "./screen.ts";

export async function editorOn(folder, text, ports = {}) {
  const player = startApp(folder, { ports });
  /** Opens another stage in the same run. */
  async function edit(text) {
    const doc = newDocument({ key: "drafts/test.json", name: "test.json", text });
    await player.app.open((shell) => Promise.resolve([editorScreen(shell, doc, () => [])]), 0);
    await player.settle();
  }
  await edit(text);
  return Object.assign(player, {
    edit,
    rows: () => player.view.play.scene.map.map((row) => row.join("")).join(" "),
    point: (phase, x, y) => player.send({ type: "cell", phase, x, y }),
    async drag(from, to) {
      await player.point("down", ...from);
      await player.point("drag", ...to);
      await player.point("up", ...to);
    },
    item: (label) => player.view.menu.items.find((it) => it.label === label),
  });
}

/** `rows` are digits, with a space between rows. */
export function stageWith(rows, keys = {}) {
  const map = rows.split(" ").map((row) => [...row].map(Number));
  return JSON.stringify({
    level: 1,
    stage_name: "Test",
    enemy_count: 8,
    powerup_req: 0,
    map,
    ...keys,
  });
}
