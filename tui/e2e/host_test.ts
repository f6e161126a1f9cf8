/** `host` with no flags, between two machines. Each is a network namespace that the test makes. */
import assert from "node:assert/strict";
import { runProgram, TRICADE } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { ENTER, run } from "../../testing/pty.ts";

const NEW_NETWORK = ["unshare", "--user", "--map-root-user", "--net"];

async function canMakeNetworks() {
  const [program, ...args] = [
    ...NEW_NETWORK,
    ..."ip link add eth0 type veth peer name eth1".split(" "),
  ];
  return (await runProgram(program, args).catch(() => undefined))?.status === 0;
}

/** A namespace lasts as long as the `cat` in it, which ends when its input closes. */
async function newMachine([program, ...start]) {
  const args = [...start, "sh", "-c", "echo; exec cat"];
  const child = new Deno.Command(program, { args, stdin: "piped", stdout: "piped" }).spawn();
  const output = child.stdout.getReader();
  await output.read();
  const enter = ["nsenter", "-t", `${child.pid}`, "--user", "--net", "--preserve-credentials"];
  return {
    pid: child.pid,
    enter,
    async ip(...lines) {
      for (const line of lines) {
        const { status, error } = await runProgram(enter[0], [
          ...enter.slice(1),
          "ip",
          ...line.split(" "),
        ]);
        assert.equal(status, 0, error);
      }
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([child.stdin.close(), output.cancel(), child.status]);
    },
  };
}

Deno.test("host, with no flags, gives a link that a friend on the network can join", {
  ignore: !await canMakeNetworks(),
}, async () => {
  await using here = await newMachine(NEW_NETWORK);
  await using there = await newMachine([...here.enter, "unshare", "--net"]);
  await here.ip(
    "link set lo up",
    // WSL 2 has this address, and a container's bridge is no way to a friend either.
    "address add 10.255.255.254/32 dev lo",
    "link add docker0 up type veth peer name docker1",
    "link set docker1 up",
    "address add 172.17.0.1/16 dev docker0",
    `link add eth0 up type veth peer name eth0 netns ${there.pid}`,
    "address add 192.168.7.1/24 dev eth0",
  );
  await there.ip("link set eth0 up", "address add 192.168.7.2/24 dev eth0");

  using hosts = tempFolder();
  using guests = tempFolder();
  const noticed = { titles: [], bells: 0 };
  await using host = run(hosts, [...here.enter, ...TRICADE, "host", "castle"], {
    prepare(emulator) {
      emulator.onTitleChange((title) => noticed.titles.push(title));
      emulator.onBell(() => noticed.bells++);
    },
  });
  await host.see("This machine will listen on its network");
  await host.press("Ann");
  await host.pressUntil(ENTER, /Starting|http:/);
  const [link] = await host.until(() => host.screen().match(/http:\S+\/[0-9a-f]{24}/));
  assert.match(link, /^http:\/\/192\.168\.7\.1:8000\//);

  await using guest = run(guests, [...there.enter, ...TRICADE, "join", link, "--mute"]);
  await guest.see("Ann invites you to Castle.");
  await guest.press(ENTER);
  await host.until(() => noticed.titles.includes("Your move - Tricade") && noticed.bells > 0);
  await guest.see("Black to move.");
});
