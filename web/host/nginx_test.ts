/** Runs the commands and the nginx lines of docs/relay.md, with only ports and paths changed. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:https";
import { delimiter, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { INSTALL } from "../../src/disk/stage_folder.ts";
import { RELAY_LIMITS } from "../../src/online/relay_limits.ts";
import { digestOf } from "../../src/online/seats.ts";
import { runProgram, serve } from "../../testing/command.ts";
import { tempFolder } from "../../testing/folder.ts";
import { exchange, randomSecret, relayClients } from "../../testing/relay_client.ts";
import { until } from "../../testing/wait.ts";

const MANUAL = Deno.readTextFileSync(join(INSTALL, "docs/relay.md"));
const LINES = MANUAL.match(/```nginx\n(.*?)```/s)[1];
const COMMANDS = [...MANUAL.matchAll(/^tricade serve --listen (\S+) --url (\S+)$/gm)];
const PUBLIC_URL = new URL(COMMANDS[0][2]);

/** Debian leaves /usr/sbin off an ordinary user's `PATH`. */
const NGINX = [...(Deno.env.get("PATH") ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => resolve(folder, Deno.env.get("NGINX") ?? "nginx"))
  .find((path) => existsSync(path));

async function makeCertificate(folder) {
  const { status, error } = await runProgram("openssl", [
    ..."req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem".split(" "),
    ...["-subj", `/CN=${PUBLIC_URL.hostname}`],
    ...["-addext", `subjectAltName=DNS:${PUBLIC_URL.hostname},IP:127.0.0.1`],
    ...["-addext", "basicConstraints=critical,CA:FALSE"],
  ], { cwd: folder.path });
  assert.equal(status, 0, error);
  return folder.read("fullchain.pem");
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** One process in the foreground, which writes only inside the folder. */
async function startNginx(folder, lines) {
  const port = freePort();
  const site = lines.replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/tricade", folder.path);
  assert.deepEqual(site.match(/^\s*listen \S+/gm).map((it) => it.trim()), [
    `listen 127.0.0.1:${port}`,
  ]);
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${name};`).join(" ");
  const config = folder.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http { access_log access.log; ${temporaries}\n${site} }`,
  );
  const args = ["-p", folder.path, "-c", config];
  const child = new Deno.Command(NGINX, { args, stdout: "null", stderr: "piped" }).spawn();
  let failure;
  const ended = child.output().then(({ stderr }) => failure = new TextDecoder().decode(stderr));
  // nginx writes its id once it is listening.
  await until(() => folder.read("nginx.pid") || failure !== undefined);
  // Another test may have taken the port in the meantime.
  if (failure?.includes("Address already in use")) return startNginx(folder, lines);
  assert.equal(failure, undefined);
  return {
    url: `https://127.0.0.1:${port}${PUBLIC_URL.pathname}`,
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

const missing = "No nginx was found: install it (apt install nginx openssl).";
const ignore = !NGINX && !Deno.env.get("CI");
if (ignore) console.warn(`The test of nginx is skipped. ${missing}`);

Deno.test("the manual's nginx lines serve the site and two relays", { ignore }, async (test) => {
  assert.ok(NGINX, missing);
  assert.equal(COMMANDS.length, 2);
  using folder = tempFolder();
  await using first = await serve("--url", COMMANDS[0][2]);
  await using secondLife = new AsyncDisposableStack();
  const second = secondLife.use(await serve("--url", COMMANDS[1][2]));
  const lines = LINES.replace(/127\.0\.0\.1:\d+/g, (address) => {
    const index = COMMANDS.findIndex(([, listen]) => listen === address);
    return new URL([first, second][index].url).host;
  });
  const tls = { ca: await makeCertificate(folder), headers: { host: PUBLIC_URL.host } };
  await using nginx = await startNginx(folder, lines);

  async function assertPageLoads() {
    const load = async (name) => {
      const [response] = await once(get(nginx.url + name, { ...tls, agent: false }), "response");
      assert.equal(response.statusCode, 200, name);
      return text(response);
    };
    assert.ok((await load("")).includes(`data-url="${PUBLIC_URL}"`));
    for (const name of JSON.parse(await load("levels/index.json"))) await load(`levels/${name}`);
  }

  await test.step("the page and its stages come over TLS", assertPageLoads);

  /** The secret of a host on each relay. */
  const secrets = new Map();
  await test.step("a room's players meet, and the rooms are spread over both relays", async () => {
    for (let rooms = 0; rooms < 10 || secrets.size < 2; rooms++) {
      assert.ok(rooms < 60, "all the rooms went to one relay");
      await using clients = relayClients(nginx.url, tls);
      const players = await clients.pair();
      await exchange(players);
      await using direct = relayClients(first.url);
      const isOnFirst = (await direct.join(players[0].room)).closedAs !== "noRoom";
      secrets.set(isOnFirst ? first : second, players[0].secret);
    }
    assert.doesNotMatch(folder.read("access.log"), /rooms/);
  });

  await test.step("a client can't pass for another address", async () => {
    await using clients = relayClients(nginx.url, tls);
    const refusals = new Set();
    for (let count = 0; count <= 2 * RELAY_LIMITS.roomsPerAddress; count++) {
      refusals.add((await clients.host({ from: `192.0.2.${count}` })).closedAs);
    }
    assert.deepEqual(refusals, new Set([undefined, "busy"]));
  });

  await test.step("with one relay down, its rooms wait for it, and all else goes on", async () => {
    await secondLife.disposeAsync();
    await using clients = relayClients(nginx.url, tls);
    await assertPageLoads();
    await assert.rejects(clients.connect(digestOf(secrets.get(second))), /502/);
    const visitor = await clients.connect(digestOf(secrets.get(first)));
    visitor.socket.send(randomSecret());
    assert.equal(await visitor.closes(), "version");
  });
});
