import assert from "node:assert/strict";
import { tricadeJson } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { stageText, YARD } from "../../testing/samples.ts";
import { playing } from "../../testing/store.ts";
import { siteTest } from "./testing.ts";

const driven = true;

/** For each game: how long the command line plays, and a few moments of play in the page. */
const GAMES = {
  "battle-city": { ticks: "600", play: (player) => player.hold("Space", () => player.wait(5)) },
  "invaders": { ticks: "200", play: (player) => player.hold("ArrowLeft", () => player.wait(2)) },
  "castle": {
    ticks: "6",
    play: async (player) => player.stroke(await player.square("c8"), await player.square("c9")),
  },
};

for (const [game, { ticks, play }] of Object.entries(GAMES)) {
  siteTest(`${game}: the command line's save and replay open here`, async ({ host, open }) => {
    using folder = tempFolder();
    const [save, replay] = [folder.at("save.json"), folder.at("replay.json")];
    await tricadeJson(
      "autoplay",
      game,
      "--seed",
      "7",
      "--ticks",
      ticks,
      "--save",
      save,
      "--record",
      replay,
    );
    const text = folder.read("save.json");
    host.files.set("saves/mine.json", text);

    const player = await open(`#/menu/${game}`, { driven });
    const ways = [
      async () => {
        await player.choose("Your games");
        await player.pick("Import a file", save);
      },
      () => player.visit("").then(() => player.drop("save.json", text)),
      () => player.visit("?load=saves/mine.json"),
    ];
    for (const importSave of ways) {
      await importSave();
      await player.isAt(new RegExp(`^#/play/${game}/\\w+$`));
      assert.partialDeepStrictEqual(await player.exportSave(), JSON.parse(text));
    }

    // Opening a replay plays it through, and refuses it unless it ends on its hash.
    const recorded = folder.read("replay.json");
    await player.drop("tampered.json", recorded.replace(/"log": \[.*?\n {2}\]/s, '"log": []'));
    await player.sees("That didn't open");
    await player.drop("replay.json", recorded);
    if (game === "castle") return await player.sees("Move 0 of 3");
    await player.sees("Replay at 1×");
    await player.choose("Faster", "Faster");
    await player.playsUntil("End of the replay");
  });

  siteTest(`${game}: the command line agrees with a game played here`, async ({ open }) => {
    using folder = tempFolder();
    const player = await open(`?seed=7#/${game}`, { driven });
    await play(player);
    await player.choose("Pause");
    const save = folder.write("save.json", await player.download("Export save"));
    const replay = folder.write("replay.json", await player.download("Export replay"));

    const { hash } = JSON.parse(folder.read("save.json"));
    assert.equal((await tricadeJson("replay", replay)).hash, hash);
    assert.equal((await tricadeJson("autoplay", game, "--load", save, "--ticks", "0")).hash, hash);
  });
}

siteTest("a file that can't be opened is named, with the cause", async ({ open }) => {
  const player = await open("?load=nowhere.json");
  await player.sees("nowhere.json: the file is missing");
  await player.visit("?load=data:,{}");
  await player.sees("only a path on this site can be opened");
  await player.drop("notes.json", '{"format": 1, "game": "invaders",, }');
  await player.sees("notes.json:1:");
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([" ".repeat(34e6)], "huge.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await player.sees(/huge\.json: .*32 MB/);
});

/** Each runs in the page. */
const REFUSALS = {
  blocked: () => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
  full: () => {
    if (location.protocol === "about:") return;
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // The next is half as large.
      }
    }
  },
};

for (const [state, prepare] of Object.entries(REFUSALS)) {
  siteTest(`${state} storage is told of, and the game still plays`, async ({ open }) => {
    const player = await open("#/castle", { prepare });
    await GAMES.castle.play(player);
    await player.choose("Pause", "Save");
    await player.sees(`this browser's storage is ${state}`);
    await player.choose("Leave", "Continue");
    await player.sees("Black played c8-c9");
    const asked = player.page.waitForEvent("dialog");
    await player.page.close({ runBeforeUnload: true });
    assert.equal((await asked).type(), "beforeunload");
    await (await asked).accept();
  });
}

siteTest("a backup made in a terminal is restored here, and its game goes on", async ({ open }) => {
  using folder = tempFolder();
  const terminal = await playing(folder, "castle");
  await terminal.go("/options");
  await terminal.choose("Back up everything");
  const player = await open("#/options");
  await player.pick("Restore", folder.at("tricade-backup.json"));
  await player.sees("Added: 1 game.");
  await player.choose("OK");
  assert.equal(await player.download("Back up everything"), folder.read("tricade-backup.json"));
  await player.page.goBack();
  await player.choose("Continue");
  await player.sees("Black played c8-c9");
});

for (const [fallback, cause] of [[undefined, "missing"], ["index.html", "a web page, not JSON"]]) {
  siteTest(`a stage that is ${cause} is told of, and the rest play`, async ({ host, open }) => {
    host.fallback = fallback;
    host.files.delete("levels/level01.json");
    const player = await open("#/battle-city");
    await player.sees(new RegExp(`level01\\.json.*${cause}`));
    assert.equal(await player.stat("Stage"), "2");

    host.files.delete("levels/index.json");
    await player.visit("#/battle-city");
    await player.sees(new RegExp(`index\\.json.*${cause}`));
    await player.choose("OK", "Space Invaders", "Classic");
    await player.sees("Lives3");
  });
}

siteTest("a name full of HTML shows as text", async ({ host, open }) => {
  const name = "<img src=x onerror=alert(1)>%s";
  host.setStages(stageText(YARD, { stage_name: name, hint: name }));
  const player = await open("#/battle-city");
  assert.equal(await player.stat("Name"), name);
  await player.sees(`Tip ${name}`);
  await player.drop(`${name}.json`, "{");
  await player.sees(`${name}.json:`);
  assert.equal(await player.page.locator("img").count(), 0);
});
