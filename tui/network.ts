/** A terminal's way to a friend: a relay that a flag names, or a server of its own. */
import type { Network, OwnServer, Stages } from "../src/app/ports.ts";
import { isWildcard, lanAddresses, type ListenAddress } from "../web/host/addresses.ts";
import type { RunningServer } from "../web/host/server.ts";

/** Long enough for the server to pass on the host's last word, or to be wanted again. */
const STOP_AFTER_MS = 500;

const UNDER_WSL =
  "Under WSL 2, other devices reach it only with networkingMode=mirrored in .wslconfig. " +
  "Otherwise use --relay.";

/** What `--relay`, `--listen` and `--port` said. */
export interface NetworkFlags extends Partial<ListenAddress> {
  relay?: string;
}

/** The server's code loads only when it starts, since few runs need it. */
async function startOwnServer(
  { address, port }: NetworkFlags,
  stages: Stages,
  warn: (message: string) => void,
): Promise<RunningServer> {
  const { startServer } = await import("../web/host/server.ts");
  return startServer({ address, port, stages, warn });
}

function ownServer(
  flags: NetworkFlags,
  stages: Stages,
  warn: (message: string) => void,
): OwnServer {
  const hasChoice = flags.address === undefined || isWildcard(flags.address);
  const addresses = () => hasChoice ? lanAddresses() : [];
  let running: Promise<RunningServer> | undefined;
  let listeningAt: string | undefined;
  /** Settles once the port is free again. */
  let stopped = Promise.resolve();
  let stopping: ReturnType<typeof setTimeout> | undefined;

  function stopNow() {
    // A server that failed to start has told of that already.
    stopped = running?.then((server) => server.stop(), () => {}) ?? stopped;
    running = undefined;
  }

  return {
    listen: flags.address,
    addresses,
    warning: () => /microsoft-standard/i.test(Deno.osRelease()) ? UNDER_WSL : undefined,
    async start(wanted) {
      clearTimeout(stopping);
      const linked = (addresses().find((it) => it.address === wanted) ?? addresses().at(0))
        ?.address;
      const address = flags.address ?? linked;
      if (address !== listeningAt) stopNow();
      listeningAt = address;
      try {
        running ??= stopped.then(() => startOwnServer({ ...flags, address }, stages, warn));
        const url = new URL((await running).url);
        url.hostname = linked ?? url.hostname;
        return url.href;
      } catch (error) {
        running = undefined;
        throw error;
      }
    },
    stop() {
      clearTimeout(stopping);
      if (running) stopping = setTimeout(stopNow, STOP_AFTER_MS);
    },
  };
}

export function terminalNetwork(
  flags: NetworkFlags,
  stages: Stages,
  warn: (message: string) => void,
): Network {
  const openSocket = (url: string) => new WebSocket(url);
  const { relay: url } = flags;
  if (url) return { openSocket, relay: { url, friendsUrl: url, site: url } };
  return { openSocket, server: ownServer(flags, stages, warn) };
}
