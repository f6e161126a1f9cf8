/** A person's socket to the relay. Whenever it is lost, another is opened. */
import { elapsed } from "./elapsed.ts";
import {
  type Claim,
  HEARTBEAT,
  parseReport,
  PROBE,
  type Refusal,
  REFUSALS,
  type Report,
  TO_PARTNER,
  TO_WATCHERS,
} from "./wire.ts";

/** The part of a WebSocket that is used. */
export interface Socket {
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

/** After this long with nothing from the relay, it is asked for an echo. */
const HEARTBEAT_MS = 2000;
/**
 * A link can die silently, as when a phone sleeps. If the relay hasn't answered in this time, the
 * link counts as dead.
 */
const ANSWER_MS = 6000;
/** The wait before each new try. The last repeats. */
const RETRY_MS = [200, 500, 1000, 2000];

export type Failure = Refusal | "unreachable";

/**
 * Whether to stop reconnecting. After `version` or `closed` the relay would only refuse again, and
 * after `replaced` reconnecting would disconnect the player's other window.
 */
export function isFinal(failure?: Failure): boolean {
  return failure === "version" || failure === "replaced" || failure === "closed";
}

export interface ConnectionOptions {
  openSocket(): Socket;
  /** Milliseconds, by a clock that goes on while the machine sleeps. */
  time(): number;
  claim(): Claim;
  /** Whether another window has used the same secret since this one did. It is asked before each try. */
  isReplaced(): boolean;
  /** A report has come, or the socket has been lost. */
  onReport(): void;
  onPartnersText(text: string): void;
  onBroadcast(text: string): void;
}

export interface Connection {
  /** Who is in the room. Undefined unless the relay has let this socket in. */
  report?: Report;
  /** Why the latest socket closed. It is cleared when the relay lets a new socket in. */
  failure?: Failure;
  /** Discards the text unless the relay has let the socket in. */
  send(text: string): void;
  /** Sends the claim again, if it has changed. */
  announce(): void;
  /** Keeps the link alive, and says how soon to call again. */
  update(): number | undefined;
  close(): void;
}

function refusalOf(code: number): Refusal | undefined {
  return (Object.keys(REFUSALS) as Refusal[]).find((name) => REFUSALS[name] === code);
}

export function connect(options: ConnectionOptions): Connection {
  const { time } = options;
  let socket: Socket | undefined;
  /** The latest claim that was sent on this socket. */
  let claimed: string | undefined;
  let heardAt = 0;
  /** When the relay was asked for an answer that has yet to come. */
  let askedAt: number | undefined;
  let retry: { from: number; after: number } | undefined = { from: time(), after: 0 };
  let failures = 0;

  const since = (moment: number) => elapsed(moment, time());

  function release() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = claimed = connection.report = undefined;
  }

  function fail(refusal?: Refusal) {
    release();
    connection.failure = refusal ?? "unreachable";
    const after = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
    retry = isFinal(refusal) ? undefined : { from: time(), after };
    options.onReport();
  }

  function claim() {
    const text = JSON.stringify(options.claim());
    if (text !== claimed) socket!.send(claimed = text);
  }

  function receive(data: unknown) {
    heardAt = time();
    askedAt = undefined;
    if (typeof data !== "string" || data === HEARTBEAT) return;
    if (data === PROBE) return connection.send(HEARTBEAT);
    if (data[0] === TO_PARTNER) return options.onPartnersText(data.slice(1));
    if (data[0] === TO_WATCHERS) return options.onBroadcast(data.slice(1));
    const report = parseReport(data);
    if (!report) return fail("version");
    connection.report = report;
    connection.failure = undefined;
    failures = 0;
    options.onReport();
  }

  function open() {
    if (options.isReplaced()) return fail("replaced");
    retry = undefined;
    askedAt = time();
    try {
      socket = options.openSocket();
    } catch {
      // A page served over HTTPS throws if it tries to open an insecure socket.
      return fail();
    }
    socket.onopen = claim;
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = ({ code }) => fail(refusalOf(code));
  }

  const connection: Connection = {
    send(text) {
      if (connection.report) socket!.send(text);
    },
    announce() {
      if (claimed) claim();
    },
    update() {
      if (socket && askedAt !== undefined && since(askedAt) > ANSWER_MS) fail();
      if (retry && since(retry.from) >= retry.after) open();
      if (!socket) return retry && retry.after - since(retry.from);
      if (askedAt === undefined && since(heardAt) >= HEARTBEAT_MS) {
        askedAt = time();
        connection.send(HEARTBEAT);
      }
      return HEARTBEAT_MS / 2;
    },
    close() {
      release();
      retry = undefined;
    },
  };
  return connection;
}
