/** terminal-kit, kept off the real streams: it only names input and spells escape sequences. */
import { PassThrough } from "node:stream";
// @ts-types="@types/terminal-kit"
import termkit from "terminal-kit";

/** What its published types leave out. */
interface Kit {
  on(event: string, listener: (name: string, data: { x: number; y: number }) => void): void;
  grabInput(options: object): void;
  esc: Record<string, { on: string; off: string }>;
  optimized: {
    moveTo(column: number, row: number): string;
    color256: string[];
    bgColor256: string[];
    right: string;
    bold: string;
    noBold: string;
    styleReset: string;
  };
}

/** Whole sequences written here come back as the kit's key and mouse events. */
export const kitInput = new PassThrough();

// Its own guess finds 16 colours in many terminals that have 256, so the type is chosen here.
export const kit = termkit.createTerminal({
  generic: "xterm-256color",
  stdin: kitInput as unknown as NodeJS.ReadStream,
  stdout: new PassThrough().resume() as unknown as NodeJS.WriteStream,
  appId: "",
  appName: "",
}) as unknown as Kit;
kit.grabInput({});

export const cellWidth: (text: string) => number = termkit.stringWidth;
