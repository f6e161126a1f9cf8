import assert from "node:assert/strict";
import { startApp } from "../../../testing/app.ts";
import { tempFolder } from "../../../testing/folder.ts";
import { easyStage, WIN_IN_ONE } from "../../../testing/samples.ts";
import { makeLink } from "../editor/link.ts";
import { pair } from "../online/testing.ts";

const SITE = "https://example.com/games/";

/** What may follow a link, and then be taken for a part of it. */
const ENDINGS = [
  ...[
    ".",
    ",",
    "!",
    "?",
    ")",
    ").",
    "]",
    "'",
    "…",
    "。",
    "%22",
    "%3E",
    "%E2%80%9D",
    "%F0%9F%98%80",
  ],
  ...["?utm_source=chat&utm_medium=share", ".?utm_source=chat", "?fbclid=IwAR0-x_y.", "#top"],
];

/** What happens to a link on its way to a terminal. */
const HANDLINGS = [
  (link) => `<${link}>`,
  (link) => `Have a look (${link}), and tell me!`,
  (link) => `Your move:\r\n${link}\r\nSee you later`,
  (link) => `[my game](${link})`,
  (link) => `[${link}](${link})`,
  (link) => `<${link}|my game>`,
  (link) => `**${link}**`,
  (link) => `\u202a${link}\u202c`,
  (link) => link.replace(/.{30}/g, "$&\n  "),
  (link) => link.replace("https://", ""),
  (link) => link.replace("#", "%23"),
  (link) => link.replace("#", "%2523"),
  (link) => link.replace("#", "?utm_source=chat#"),
  (link) => link.replaceAll("&", "&amp;"),
  (link) => link.replace(/#(.*)/, (_, route) => `#${encodeURIComponent(route)}`),
  (link) => link.replace(/[=,+]/g, encodeURIComponent).replaceAll("&", "%26"),
  (link) => `https://example.org/url?q=${encodeURIComponent(link)}&sa=D`,
];

const KINDS = {
  "a stage of the campaign": ["/battle-city?difficulty=hard&stage=12", /"Stage","12"/],
  "a mode": ["/invaders/arcade", /"Wave"/],
  "a screen over a menu": ["/menu/castle/options", /"title":"Options"/],
  "Castle's moves": ["/castle?id=abc&moves=c8-c9,c12-c11", /White played c12-c11/],
  "Castle's position": [`/castle?${WIN_IN_ONE}&resigned=black`, /White wins/],
  "a drawn stage": [await makeLink(easyStage({ stage_name: "Pond" })), /"title":"Pond"/],
};

for (const [kind, [route, wanted]] of Object.entries(KINDS)) {
  Deno.test(`a link to ${kind} opens, however a chat app hands it over`, async () => {
    using folder = tempFolder();
    const player = startApp(folder);
    const events = [
      ...ENDINGS.map((end) => ({ type: "route", route: route + end, revisit: false })),
      ...HANDLINGS.map((handle) => ({ type: "paste", text: handle(`${SITE}#${route}`) })),
    ];
    for (const event of events) {
      await player.go("/");
      await player.send(event);
      assert.match(player.text, wanted, JSON.stringify(event));
      assert.doesNotMatch(player.view.notices.join(), /left out|no page/, JSON.stringify(event));
    }
  });
}

Deno.test("an invitation is taken up when it is pasted at a menu, or where it is asked for", async () => {
  using two = await pair("castle");
  const text = `Join me! (https://example.com/%23${two.route}?utm_source=chat).`;
  for (const steps of [[], ["Castle", "Invite a friend", "Join a friend"]]) {
    const player = two.add();
    await player.go("/");
    for (const label of steps) await player.choose(label);
    await player.send({ type: "paste", text });
    if (steps.length > 0) await player.choose("OK");
    assert.ok(player.route.startsWith(two.route), player.text);
  }
});

Deno.test("whatever an address asks for in vain is named, and the rest of it opens", async () => {
  const cases = [
    ["/battle-city?stage=twelve", `"stage=twelve" was left out: it must be a whole number`],
    ["/battle-city?stage=", `"stage" was left out: it must be a whole number`],
    ["/battle-city?seed=-1", `"seed=-1" was left out`],
    ["/battle-city?stage=2&stage=3", `"stage=3" was left out`],
    ["/battle-city?stag=12", `"stag=12" was left out: it has no use here`],
    ["/battle-city?difficulty=brutal", "it must be one of easy, normal, hard"],
    ["/invaders?stage=3", `"stage=3" was left out`],
    ["/castle?resigned=white", `"resigned=white" was left out`],
    ["/castle?id=a_b&moves=c8-c9", `"id=a_b" was left out`],
    ["/menu/castle?moves=c8-c9", `"moves=c8-c9" was left out`],
    ["/edit?stag=abc", `"stag=abc" was left out`],
    ["/?from=tetris", `"from=tetris" was left out`],
    ["/menu/castle/optoins", "There is no page at /menu/castle/optoins"],
    ["/menu/castle/puzzles/nothing", "There is no such puzzle"],
    ["/battle-city/trio", "There is no page at /battle-city/trio"],
  ];
  for (const [route, words] of cases) {
    using folder = tempFolder();
    const player = startApp(folder);
    await player.go(route);
    await player.settle();
    const { notices, menu } = player.view;
    assert.deepEqual(notices.map((it) => it.includes(words)), [true], `${route}: ${notices}`);
    assert.notEqual(menu?.title, "That didn't open");
  }
});

Deno.test("a paste never leaves a game in play, and is never taken for keys", async () => {
  using folder = tempFolder();
  const player = startApp(folder);
  await player.go("/invaders");
  await player.send({ type: "paste", text: "pq" });
  await player.send({ type: "paste", text: `${SITE}#/castle` });
  assert.deepEqual([player.view.play.title, player.view.menu], ["Space Invaders", undefined]);
  assert.deepEqual(player.view.notices, ["To open a link, paste it at a menu."]);
});
