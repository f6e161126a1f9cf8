import assert from "node:assert/strict";
import { findLink } from "../core/address.ts";
import { makeLink, parseLink as parseFound, socketAddress } from "./link.ts";

const parseLink = (text) => findLink(text) && parseFound(findLink(text));

const room = "0123456789abcdef01234567";
const invitation = { game: "castle", room, relay: "https://example.com/tricade/" };

Deno.test("a link gives its room and relay, also when the site is elsewhere", () => {
  for (const site of [undefined, "https://example.org/games/"]) {
    assert.deepEqual(parseLink(makeLink(invitation, site)), invitation);
  }
  assert.equal(socketAddress(invitation), `wss://example.com/tricade/rooms/${room}`);
});

Deno.test("a link is read as chat programs, terminals and people pass it on", () => {
  const link = makeLink(invitation);
  const variants = [
    `<${link}>`,
    `(${link}).`,
    ` ${link.slice(0, 40)}\n${link.slice(40)} `,
    link.replace(room, room.toUpperCase()),
    link.replace("/#", "/index.html?mute#"),
    `${link.replace("join", "host")}/play/pause`,
  ];
  for (const text of variants) assert.deepEqual(parseLink(text), invitation, text);
  assert.equal(parseLink(`192.0.2.7:8000/#/join/castle/${room}`).relay, "http://192.0.2.7:8000/");
});

Deno.test("what is cut short, or names no web address, is no link", () => {
  const link = makeLink(invitation);
  for (const text of ["", link.slice(0, -1), link.split("#")[0], `${link}?relay=file:///etc/`]) {
    assert.equal(parseLink(text), undefined, text);
  }
});
