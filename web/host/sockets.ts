/** Joins an HTTP server's WebSockets at `rooms/ROOM` to the relay, and gives it a clock. */
import type { IncomingMessage, Server } from "node:http";
// @ts-types="@types/ws"
import { WebSocket, WebSocketServer } from "ws";
import { createRelay } from "../../src/online/relay.ts";
import { RELAY_LIMITS, tokenBucket } from "../../src/online/relay_limits.ts";
import { REFUSALS, ROOMS_PATH } from "../../src/online/wire.ts";
import { clientAddress, clientHeaderIn, isOwnHost, namesOf, pathOf } from "./requests.ts";

const SWEEP_MS = 1000;
/** How long a client has to answer a close frame before its connection is cut. */
const CLOSE_MS = 5000;
const MESSAGE_TOO_BIG = 1009;
const ROOM = new RegExp(`^${ROOMS_PATH}([^/]+)$`);

/** ws itself closes a socket that sends too large a message. This gives that the relay's own code. */
class RelaySocket extends WebSocket {
  override close(code?: number): void {
    super.close(code === MESSAGE_TOO_BIG ? REFUSALS.limit : code);
  }
}

/** Gives a function that stops the relay and cuts its sockets. */
export function serveRelay(server: Server, publicUrl?: string, limits = RELAY_LIMITS): () => void {
  const relay = createRelay(limits);
  const clientHeader = clientHeaderIn(Deno.env);
  const options = {
    noServer: true,
    maxPayload: limits.messageBytes,
    perMessageDeflate: false,
    closeTimeout: CLOSE_MS,
    WebSocket: RelaySocket,
  };
  // ws turns off Nagle's delay on each socket that it takes.
  const sockets = new WebSocketServer(options);

  function connect(socket: WebSocket, room: string, request: IncomingMessage): void {
    const peer = request.socket.remoteAddress ?? "";
    const connection = relay.accept({
      room,
      address: clientAddress(peer, request.headers[clientHeader]?.toString(), publicUrl),
      send: (text) => socket.send(text),
      close: (code) => socket.close(code),
      unsentBytes: () => socket.bufferedAmount,
    }, performance.now());
    const leave = () => connection.closed(performance.now());
    const refuse = (code: number) => {
      socket.close(code);
      leave();
    };

    // The relay never sees pings and pongs, so they have an allowance of their own.
    const takeFrames = tokenBucket(
      limits.messagesPerSecond,
      limits.burstSeconds,
      performance.now(),
    );
    const countFrame = () => {
      if (!takeFrames(1, performance.now())) refuse(REFUSALS.limit);
    };

    socket.on("message", (data, isBinary) => {
      if (isBinary) refuse(REFUSALS.version);
      else connection.message(data.toString(), performance.now());
    });
    socket.on("ping", countFrame).on("pong", countFrame);
    // After an error, ws closes the socket.
    socket.on("close", leave).on("error", leave);
  }

  // Any Origin is let in: static sites elsewhere use this relay, and a seat takes a secret.
  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    const refuse = (status: string) =>
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    const room = namesOf(pathOf(request.url), publicUrl)
      .map((name) => name.match(ROOM)?.[1]).find(Boolean);

    if (!isOwnHost(request.headers.host ?? "", publicUrl)) refuse("403 Forbidden");
    else if (!room) refuse("404 Not Found");
    else sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, room, request));
  });

  const sweeper = setInterval(() => relay.sweep(performance.now()), SWEEP_MS);
  return () => {
    clearInterval(sweeper);
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
  };
}
