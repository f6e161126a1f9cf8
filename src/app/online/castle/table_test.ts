import assert from "node:assert/strict";
import { tap } from "../../../../testing/network.ts";
import { playing, storedGames } from "../../../../testing/store.ts";
import { legalMoves, makeMove, newGame, play } from "../../../games/castle/mod.ts";
import { forge, pair, typeMove } from "../testing.ts";

/** The first legal move, three times over. */
const MOVES = [];
for (let state = newGame(); MOVES.length < 3;) {
  const [move] = legalMoves(state.position);
  MOVES.push(makeMove(move));
  state = play(state, move);
}

const movesOf = (player) => player.view.play.moves.map(({ label }) => label.split(" ").at(-1));
const storedMovesOf = ({ folder }) => storedGames(folder, "castle").map(({ json }) => json.moves);

/** The host is Black, and the two have made so many moves. */
async function after(count, options) {
  const two = await pair("castle", options);
  for (const [index, move] of MOVES.slice(0, count).entries()) {
    await typeMove(index % 2 === 0 ? two.host : two.guest, move);
    await two.network.wait(300);
  }
  return two;
}

Deno.test("each moves only their own colour, in turn, and both keep the game", async () => {
  using two = await after(1);
  const { network, host, guest } = two;
  assert.deepEqual([host.stat("You play"), guest.stat("You play")], ["Black", "White"]);
  await typeMove(host, MOVES[1]);
  assert.deepEqual(movesOf(host), MOVES.slice(0, 1));
  await typeMove(guest, MOVES[1]);
  assert.deepEqual(movesOf(guest), MOVES.slice(0, 2), "a guest's move shows at once");
  await network.until(host, "It is your move.");
  await network.wait(300);
  assert.deepEqual(storedMovesOf(guest), storedMovesOf(host));
  assert.equal(storedMovesOf(guest).length, 1);
  await tap(host, "h");
  assert.deepEqual([host.text.includes("Hint"), host.thinkers], [false, []]);
});

Deno.test("the host picks a colour, and a rematch is a key each and swaps them", async () => {
  using two = await pair("castle", { choose: (host) => host.choose("Your colour") });
  const { network, host, guest } = two;
  assert.equal(guest.stat("You play"), "Black");
  await tap(guest, "x");
  await guest.choose("Resign");
  await network.until(guest, "Your friend wins");
  assert.equal(host.view.play.card.title, "You win!");
  assert.deepEqual([host.heard.at(-1), guest.heard.at(-1)], ["win", "loss"]);
  await tap(host, "r");
  await network.until(guest, "Your friend is ready to go on.");
  await tap(guest, "r");
  await network.until(host, "It is your move.");
  assert.deepEqual([host.stat("You play"), guest.stat("You play")], ["Black", "White"]);
});

Deno.test("a draw can be declined, not offered again before a move, and accepted", async () => {
  using two = await after(2);
  const { network, host, guest } = two;
  await tap(guest, "=");
  await network.until(host, "Your friend offers a draw.");
  await tap(host, "n");
  await network.until(guest, "Your friend says no.");
  assert.ok(guest.view.play.commands.find(({ label }) => label === "Offer a draw").disabled);
  await tap(host, "=");
  await network.until(guest, "Your friend offers a draw.");
  await tap(guest, "y");
  for (const player of [host, guest]) await network.until(player, "Both sides agreed");
});

Deno.test("a takeback goes back to before the asker's latest move, and marks the game", async () => {
  using two = await after(3);
  const { network, host, guest } = two;
  await tap(guest, "u");
  await network.until(host, "asks to take their move back");
  await tap(host, "y");
  await network.until(guest, "The move is taken back.");
  for (const player of [host, guest]) {
    assert.deepEqual(movesOf(player), MOVES.slice(0, 1));
    assert.deepEqual(storedGames(player.folder, "castle")[0].json.marks, ["assisted"]);
  }
});

Deno.test("an answer that crosses with a move is refused, and the games stay the same", async () => {
  using two = await after(2);
  const { network, host, guest } = two;
  await tap(host, "=");
  await network.until(guest, "offers a draw");
  await tap(guest, "y");
  await typeMove(host, MOVES[2]);
  await network.until(guest, "That didn't go through");
  for (const player of [host, guest]) assert.deepEqual(movesOf(player), MOVES);
  assert.equal(guest.view.play.card, undefined);
});

Deno.test("a move made as the link dies arrives once it is back, from either side", async () => {
  using two = await after(1);
  const { network, host, guest } = two;
  for (const [player, count] of [[guest, 2], [host, 3]]) {
    await typeMove(player, MOVES[count - 1]);
    player.line.cut();
    await network.wait(3000);
    for (const each of [host, guest]) assert.deepEqual(movesOf(each), MOVES.slice(0, count));
  }
  assert.equal(storedMovesOf(guest).length, 1);
});

Deno.test("a partner can't move out of turn, play an illegal move or answer their own offer", async () => {
  using two = await after(2);
  const { network, host, guest } = two;
  guest.isAsleep = true;
  for (const action of [MOVES[2], "a1-s19", "accept draw", "accept takeback"]) {
    forge(guest, { type: "ask", at: 2, action });
  }
  await network.wait(70);
  assert.deepEqual([movesOf(host), host.view.play.card], [MOVES.slice(0, 2), undefined]);

  for (const [player, action] of [[1, "resign"], [0, "a1-s19"], [0, "accept draw"]]) {
    using other = await after(2);
    forge(other.host, { type: "act", player, action });
    await other.network.until(other.guest, "that move is not allowed");
    assert.deepEqual([movesOf(other.guest), other.guest.view.play.card], [
      MOVES.slice(0, 2),
      undefined,
    ]);
  }
});

Deno.test("a host goes on with a stored game, and the guest gets all its moves", async () => {
  using two = await pair("castle");
  const { network, guest } = two;
  const host = two.add();
  await playing(host.folder, "castle/two-players");
  await host.go("/menu/castle/invite");
  await host.choose("Game");
  assert.match(host.text, /"value":"1 move, to /);
  await host.choose("Get the link");
  await guest.go(host.view.menu.invitation.link.split("#")[1]);
  await guest.choose("Join");
  await network.until(guest, "It is your move.");
  assert.equal(movesOf(guest).length, 1);
});

Deno.test("a guest's first move outlasts the reload of a host who hasn't moved", async () => {
  using two = await pair("castle", { choose: (host) => host.choose("Your colour") });
  const { network, host, guest } = two;
  await typeMove(guest, MOVES[0]);
  await network.until(host, "It is your move.");
  network.remove(host);
  const back = two.add(host.folder);
  await back.go(host.route, true);
  await network.until(back, "It is your move.");
  assert.deepEqual([movesOf(back), storedMovesOf(guest).length], [MOVES.slice(0, 1), 1]);
});

Deno.test("two offers of a draw that cross are a draw", async () => {
  using two = await after(2);
  for (const player of [two.host, two.guest]) await tap(player, "=");
  await two.network.until(two.host, "Both sides agreed");
  assert.deepEqual(two.guest.view.notices, []);
});

Deno.test("looking back has no computer, and the friend's move or offer ends it", async () => {
  using two = await after(1);
  const { network, host, guest } = two;
  for (const act of [() => typeMove(guest, MOVES[1]), () => tap(guest, "=")]) {
    await tap(host, "[");
    await network.until(host, "Looking back");
    for (const key of "chbg") await tap(host, key);
    assert.deepEqual([host.view.play.title, host.thinkers], ["Study", []]);
    await act();
    await network.wait(300);
    assert.equal(host.view.play.title, "Castle");
  }
});
