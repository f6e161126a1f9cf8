/** All that the app needs from the world. Each front end supplies one of these. */
import type { Sound } from "../../assets/sounds.ts";
import type { Point, Size } from "../core/grid.ts";
import type { Socket } from "../online/connection.ts";
import type { Protocol } from "./settings.ts";

/** A stored text, and when it was written, in milliseconds since 1970. */
export interface Stored {
  text: string;
  time: number;
}

/** What `Storage` throws when removing other files would make room. */
export class StorageFull extends Error {}

export interface WriteOptions {
  /** Doesn't wait for a disk to confirm. */
  hurry?: boolean;
  /** If storage is full, the write fails and doesn't delete old games to make room. */
  sparesGames?: boolean;
}

/**
 * The player's own files, named like `saves/castle.json`. It is synchronous, so that an autosave
 * finishes while the program is closing. A failure throws its cause in plain words.
 */
export interface Storage {
  read(name: string): Stored | undefined;
  /** Writes all of the text or none. */
  write(name: string, text: string, options?: WriteOptions): void;
  move(from: string, to: string): void;
  remove(name: string): void;
  /** The files in a folder. Each name includes the folder's. */
  list(folder: string): string[];
  /** The folders in a folder. Each name includes the parent's. */
  folders(folder: string): string[];
  /** Where a player would look for the file. */
  describe(name: string): string;
}

/** The id of the pack that Tricade comes with. */
export const CAMPAIGN = "campaign";

/** A folder of stages. Games, progress and scores belong to one. */
export interface Pack {
  id: string;
  /** Where the pack is on this machine. It is never written into an exported save. */
  path?: string;
  title?: string;
  author?: string;
  /** What is shown after its last stage. */
  ending?: string;
}

export interface Stages {
  pack: Pack;
  /** The paths of the regular stages or of the debug ones. */
  list(debug: boolean): Promise<string[]>;
  /** Whether the regular stages play in that order. If not, the numbers in their names decide. */
  isOrdered?: boolean;
  /** A sentence about each file that looks like one of its stages, and is not played. */
  warnings?: string[];
  /** Rejects with the cause if the file can't be had as text. */
  read(path: string): Promise<string>;
  /** Set for a pack in the player's list, whose files they see only through its editor. */
  isStored?: boolean;
  /** Whether the stage in play should be read again as its author edits it. */
  live: boolean;
}

/** Volumes run from 0 to 1. */
export interface Speaker {
  play(sound: Sound, volume: number): void;
  /** Loops a tune in place of the last one; without a tune, stops. */
  loop(tune: Sound | undefined, volume: number): void;
}

/** A thread that runs `src/app/thinker.ts`. */
export interface Thinker {
  ask(question: unknown): Promise<unknown>;
  /** Ends the thread, even while it is searching. */
  end(): void;
}

/** The file that `edit` was given. */
export interface StageFile {
  name: string;
  /** Undefined if the file isn't there yet. */
  read(): string | undefined;
  write(text: string): void;
}

/** What only a browser can do. */
export interface Browser {
  download(name: string, text: string): void;
  /** Asks the browser not to erase the site's storage. */
  keepStorage(): void;
  /** Opens a file picker. What is picked comes back as an event. */
  pickFile(): void;
  /** Tries to put a link, or a route's whole address, on the clipboard. */
  copyLink(route: string): Promise<{ link: string; copied: boolean }>;
  /** Tries to put text on the clipboard, and says whether it did. */
  copyText(text: string): Promise<boolean>;
  /** Opens the system's share sheet, where there is one. It rejects if nothing was sent. */
  share?(text: string): Promise<void>;
  /** The page's own address, with no route. */
  site: string;
  toggleFullScreen?(): void;
  /**
   * Settles once the offline cache, if there is any, has the rest of the site. Loading more then
   * costs nothing.
   */
  cached: Promise<unknown>;
  prefersReducedMotion(): boolean;
  /** Where these items of the menu are on the page. Undefined until all of them are drawn. */
  placesOfItems?(ids: string[]): (Point & Size)[] | undefined;
  /** Scrolls a page of help a step up or down. It returns false if there is no more that way. */
  scrollHelp?(way: "up" | "down"): boolean;
}

/** What a terminal has said about pictures. */
export interface PictureSupport {
  /** The terminal's name, without its version. The player's answers are kept under it. */
  name: string;
  claimed: Protocol[];
  /** The protocol by which a terminal of this name is known to draw the games properly. */
  known?: Protocol;
}

/** What only a terminal can do. */
export interface Terminal {
  quit(): void;
  /** Asks the terminal to put text on the clipboard. Not every one will. */
  copy(text: string): void;
  ringBell(): void;
  /** Undefined until the terminal has answered, and where pictures are ruled out for this run. */
  pictureSupport?(): PictureSupport | undefined;
  /** Writes a file in the working folder, never over another, and gives its path. */
  exportFile(name: string, text: string): string;
  /** Reads a file that the player names. */
  readFile(path: string): string;
  /** The stages of another pack than the one in use, if it is known where they are. */
  openPack(pack: Pack): Stages | undefined;
  /**
   * Writes the replay of all the play of one game so far, for `--record`. If an existing file had
   * to be moved aside, it returns a message that says where it is now.
   */
  record?(game: string, text: string): string | undefined;
}

/** Each address ends in a slash. */
export interface RelayAddress {
  /** Where this device reaches the relay. */
  url: string;
  /** Where a friend reaches it. */
  friendsUrl: string;
  /** The site that a friend's link opens. */
  site: string;
}

/** A terminal's own site and relay. */
export interface OwnServer {
  /** What `--listen` said. */
  listen?: string;
  /** The addresses that a link could have, the likeliest first, each with its interface's name. */
  addresses(): { address: string; name: string }[];
  /** What may keep a friend from reaching this machine, if anything is known to. */
  warning?(): string | undefined;
  /**
   * Starts the server and returns its URL. That uses `address`, or else the first of `addresses`.
   */
  start(address?: string): Promise<string>;
  stop(): void;
}

export interface Network {
  openSocket(url: string): Socket;
  /** The relay that the site or `--relay` names. */
  relay?: RelayAddress;
  server?: OwnServer;
}

export interface Ports {
  storage: Storage;
  stages: Stages;
  speaker: Speaker;
  network: Network;
  startThinker(): Thinker;
  /** The window's size: in cells for a terminal, in pixels for a browser. */
  size(): Size;
  /** Milliseconds since 1970. */
  time(): number;
  /** The local date, as `2026-01-31`. */
  today(): string;
  /** A fresh unsigned 32-bit number. */
  seed(): number;
  /** Takes a line of debug mode's log. */
  log(line: string): void;
  /** Asks for `update` to be called soon, because an answer has come. */
  wake(): void;
  browser?: Browser;
  terminal?: Terminal;
}
