/** Runs a program in a real terminal, on a display of its own, and looks at the window. */
import { existsSync } from "node:fs";
import * as programs from "../web/e2e/programs.ts";
import { type Folder, tempFolder } from "./folder.ts";
import { until } from "./wait.ts";

const { CHROMIUM, FOOT, KITTY, KONSOLE, MLTERM, WESTON, XDOTOOL, XTERM, XVFB, ZELLIJ } = programs;

const SCREEN = { width: 1100, height: 800 };
const FONT = "DejaVu Sans Mono";

const KITTY_COMMAND = [
  KITTY,
  "--config=NONE",
  ...[
    "linux_display_server=x11",
    "remember_window_size=no",
    "initial_window_width=80c",
    "initial_window_height=24c",
    `font_family=${FONT}`,
    "font_size=12.5",
  ].flatMap((option) => ["-o", option]),
];

/** One pane with no frame, in which Zellij takes no keys for itself. */
const ZELLIJ_SETTINGS = `
  default_shell "./start"
  default_layout "./layout.kdl"
  default_mode "locked"
  pane_frames false
  show_startup_tips false
  show_release_notes false
  session_serialization false
  on_force_close "quit"`;

interface Terminal {
  /** Opens a window of at least 80×24 that runs `./start`. What isn't installed is undefined. */
  command: (string | undefined)[];
  /** What it needs in its working folder. */
  files?: Record<string, string>;
  needsWayland?: boolean;
}

const TERMINALS = {
  kitty: { command: [...KITTY_COMMAND, "./start"] },
  xterm: {
    command: [
      XTERM,
      ..."-ti vt340 -geometry 80x24+0+0 -b 0 -bw 0 -fs 12".split(" "),
      ...["-fa", FONT, "-e", "./start"],
    ],
  },
  Konsole: {
    command: [KONSOLE, "--hide-menubar", "--qwindowgeometry", "900x620+0+0", "-e", "./start"],
  },
  mlterm: { command: [MLTERM, "--geometry=80x24+0+0", "--sb=false", "-e", "./start"] },
  // Weston sometimes leaves a stray pointer in the top left corner, so a margin keeps the grid clear.
  foot: {
    command: [FOOT, `--font=${FONT}:pixelsize=16`, "--override=pad=32x32", "./start"],
    needsWayland: true,
  },
  // Zellij claims sixel whatever it runs in, and kitty has none.
  Zellij: {
    command: [...KITTY_COMMAND, ZELLIJ, "--config", "zellij.kdl"],
    files: { "zellij.kdl": ZELLIJ_SETTINGS, "layout.kdl": "layout { pane; }" },
  },
  "xterm.js": {
    command: [
      Deno.execPath(),
      "run",
      "-A",
      `${import.meta.dirname}/xterm_js.ts`,
      CHROMIUM,
      "./start",
    ],
  },
} satisfies Record<string, Terminal>;

export type TerminalName = keyof typeof TERMINALS;

export function isInstalled(name: TerminalName): boolean {
  const { command, needsWayland }: Terminal = TERMINALS[name];
  return [XVFB, XDOTOOL, ...command, ...needsWayland ? [WESTON] : []].every(Boolean);
}

/** Each pixel is 0xRRGGBB. */
export interface Screenshot {
  width: number;
  height: number;
  pixels: Uint32Array;
}

/** An X window dump of 32 bits a pixel: a header, a table of colours, and then the pixels. */
function parseDump(dump: Uint8Array): Screenshot {
  const field = (index: number) => new DataView(dump.buffer, dump.byteOffset).getUint32(4 * index);
  const pixels = new Uint32Array(dump.slice(field(0) + 12 * field(19)).buffer);
  return { width: field(4), height: field(5), pixels: pixels.map((it) => it & 0xffffff) };
}

/** A Wayland compositor that fills the screen, and whose one program fills it. */
const WESTON_FLAGS = [
  "--no-config",
  "--backend=x11-backend.so",
  "--shell=kiosk-shell.so",
  "--use-pixman",
  `--width=${SCREEN.width}`,
  `--height=${SCREEN.height}`,
  "--socket=wayland",
];

export async function startDisplay(size = `${SCREEN.width}x${SCREEN.height}`) {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${size}x24`];
  // The server keeps its screen in a file there.
  const frames = tempFolder();
  args.push("-fbdir", frames.path);
  const server = new Deno.Command(XVFB!, { args, stdout: "piped", stderr: "null" }).spawn();
  const reader = server.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const env = { DISPLAY: `:${(await reader.read()).value!.trim()}` };

  const cleanUp = new AsyncDisposableStack();

  const act = (line: string) => new Deno.Command(XDOTOOL!, { args: line.split(" "), env }).output();
  const hidePointer = () => act("mousemove 9999 9999");
  let hasWeston = false;

  /** Runs a program on this display, with all of its files in one folder. */
  function start(program: string, args: string[], folder: Folder, moreEnv = {}) {
    const command = new Deno.Command(program, {
      args,
      cwd: folder.path,
      env: {
        ...env,
        WAYLAND_DISPLAY: "",
        LIBGL_ALWAYS_SOFTWARE: "1",
        LC_ALL: "C.UTF-8",
        NO_COLOR: "",
        TRICADE_HOME: folder.at("home"),
        XDG_CONFIG_HOME: folder.path,
        XDG_RUNTIME_DIR: folder.path,
        ...moreEnv,
      },
      stdout: "null",
      stderr: "null",
    });
    cleanUp.use(command.spawn());
  }

  return {
    env,
    /** Runs xdotool. */
    act,
    /** There is no window manager, so this gives the focus to the topmost window. */
    async focus() {
      // Weston fills the screen, so it has the keys already. Giving it the focus again can leave its
      // program without any.
      if (hasWeston) return;
      const { stdout } = await act("search --onlyvisible --maxdepth 1 --name .*");
      const window = new TextDecoder().decode(stdout).trim().split("\n").at(-1);
      await act(`windowfocus ${window}`);
      await hidePointer();
    },
    look: () => parseDump(Deno.readFileSync(frames.at("Xvfb_screen0"))),
    /** Copies the screen into a file that outlasts the display, and gives its path. */
    keep() {
      const path = Deno.makeTempFileSync({ prefix: "tricade-", suffix: ".xwd" });
      Deno.copyFileSync(frames.at("Xvfb_screen0"), path);
      return path;
    },
    /**
     * Runs some commands in one window, which stays open as long as the display. After each command
     * it waits for Enter. They are in a script, since Konsole takes some flags for its own.
     */
    async open(name: TerminalName, folder: Folder, ...commands: string[][]) {
      const { command: [program, ...args], files = {}, needsWayland }: Terminal = TERMINALS[name];
      const lines = commands.map((words) => `'${words.join("' '")}'; read line`);
      Deno.chmodSync(folder.write("start", ["#!/bin/sh", ...lines].join("\n")), 0o755);
      for (const [file, text] of Object.entries(files)) folder.write(file, text);
      if (needsWayland) {
        hasWeston = true;
        await hidePointer();
        start(WESTON!, WESTON_FLAGS, folder);
        await until(() => existsSync(folder.at("wayland")), () => "Weston to start");
      }
      start(program!, args as string[], folder, needsWayland ? { WAYLAND_DISPLAY: "wayland" } : {});
    },
    async [Symbol.asyncDispose]() {
      await cleanUp.disposeAsync();
      server.kill();
      await reader.cancel();
      await server.status;
      frames[Symbol.dispose]();
    },
  };
}

export type Display = Awaited<ReturnType<typeof startDisplay>>;
