import assert from "node:assert/strict";
import { clientAddress, clientHeaderIn, isOwnHost, namesOf, pathOf } from "./requests.ts";

const PUBLIC = "https://example.com/games/";

Deno.test("the server's own names are localhost, IP addresses and that of --url", () => {
  const own = ["localhost", "a.LOCALHOST:1", "192.168.1.5:8000", "[fd00::4]:80", "Example.com:443"];
  const others = ["", "example.org", "a.example.com", "127.0.0.1.example.org", "localhost:1; x"];
  assert.deepEqual([...own, ...others].filter((host) => isOwnHost(host, PUBLIC)), own);
  assert.ok(!isOwnHost("example.com"));
});

Deno.test("a path names a file with or without the sub-path", () => {
  for (
    const [target, url, names] of [
      ["/a%20b?c", undefined, ["a b"]],
      ["/games/a", PUBLIC, ["a", "games/a"]],
      ["/a", PUBLIC, ["a"]],
      ["/games/../a", PUBLIC, ["a"]],
      ["http://localhost/a", undefined, ["a"]],
      ["//a", undefined, ["/a"]],
      ["/%", undefined, []],
      ["*", undefined, []],
    ]
  ) assert.deepEqual(namesOf(pathOf(target), url), names, target);
});

Deno.test("only a nearby proxy is believed about a client, and only its own last hop", () => {
  for (
    const [peer, forwardedFor, url, expected] of [
      ["127.0.0.1", "192.0.2.1, 192.0.2.2", PUBLIC, "192.0.2.2"],
      ["::ffff:172.17.0.1", "2001:db8::1", PUBLIC, "2001:db8::1"],
      ["::1", "192.0.2.1:5000", PUBLIC, "192.0.2.1"],
      ["fd00::2", "[2001:db8::1]:5000", PUBLIC, "2001:db8::1"],
      ["10.0.0.2", "unknown", PUBLIC, "10.0.0.2"],
      ["10.0.0.2", undefined, PUBLIC, "10.0.0.2"],
      ["172.32.0.1", "192.0.2.1", PUBLIC, "172.32.0.1"],
      ["2001:db8::2", "192.0.2.1", PUBLIC, "2001:db8::2"],
      ["127.0.0.1", "192.0.2.1", undefined, "127.0.0.1"],
    ]
  ) assert.equal(clientAddress(peer, forwardedFor, url), expected, `${peer} ${forwardedFor}`);
});

Deno.test("Fly.io's own header is believed there, and nowhere else", () => {
  assert.equal(clientHeaderIn(new Set(["FLY_APP_NAME"])), "fly-client-ip");
  assert.equal(clientHeaderIn(new Set(["HOME"])), "x-forwarded-for");
});
