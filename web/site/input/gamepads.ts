/** Gamepads. They send no events for their buttons, so they are polled while one is connected. */
import type { AppEvent, PadButton } from "../../../src/app/events.ts";

const POLL_MS = 8;
const STICK_DEAD_ZONE = 0.5;
const REPEAT_MS = { first: 350, next: 90 };

/** By their numbers in the standard mapping. */
const BUTTONS: [PadButton, ...number[]][] = [
  ["fire", 0, 2, 5, 7],
  ["respawn", 1, 3],
  ["rewind", 4, 6],
  ["pause", 8, 9],
  ["up", 12],
  ["down", 13],
  ["left", 14],
  ["right", 15],
];

/** One player's place. */
interface Seat {
  /** The `index` of the gamepad that has it, even while that gamepad is unplugged. */
  padIndex?: number;
  /** The buttons that are down, each with the time at which it next repeats. */
  down: Map<PadButton, number>;
}

const seats: Seat[] = [{ down: new Map() }, { down: new Map() }];

/** The direction in which a stick or a thumb is mostly pushed, if it is pushed far enough. */
export function directionOf(x: number, y: number, deadZone: number): PadButton | undefined {
  if (Math.hypot(x, y) < deadZone) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** Leaves out headsets, wheels and the like, whose buttons and axes mean other things. */
export function connectedGamepads(): Gamepad[] {
  // A page that is not a secure context may have no gamepads at all.
  const pads = navigator.getGamepads?.() ?? [];
  return pads.filter((pad) => pad?.mapping === "standard") as Gamepad[];
}

export function isPadPlayerTwos(): boolean {
  const pads = connectedGamepads();
  return pads.length === 1 && pads[0].index === seats[1].padIndex;
}

function pressedButtons(pad: Gamepad): PadButton[] {
  const stick = directionOf(pad.axes[0], pad.axes[1], STICK_DEAD_ZONE);
  return BUTTONS
    .filter(([name, ...numbers]) =>
      name === stick || numbers.some((it) => pad.buttons[it]?.pressed)
    )
    .map(([name]) => name);
}

/** At its first press, a gamepad takes the first seat that no connected gamepad has. */
function seatNewPads(pads: Gamepad[]): void {
  for (const pad of pads) {
    const seated = seats.some((seat) => seat.padIndex === pad.index);
    if (seated || !pad.buttons.some((button) => button.pressed)) continue;
    const free = seats.find((seat) => !pads.some((it) => it.index === seat.padIndex));
    if (free) free.padIndex = pad.index;
  }
}

export function listenToGamepads(send: (event: AppEvent) => void): void {
  let timer: ReturnType<typeof setInterval> | undefined;

  function sendChanges(player: number, pressed: PadButton[]) {
    const { down } = seats[player];
    const now = performance.now();
    for (const button of down.keys()) {
      if (pressed.includes(button)) continue;
      down.delete(button);
      send({ type: "pad", player, button, phase: "up" });
    }
    for (const button of pressed) {
      const repeatAt = down.get(button);
      if (repeatAt !== undefined && now < repeatAt) continue;
      down.set(button, now + (repeatAt ? REPEAT_MS.next : REPEAT_MS.first));
      send({ type: "pad", player, button, phase: repeatAt ? "repeat" : "down" });
    }
  }

  function poll() {
    const pads = connectedGamepads();
    seatNewPads(pads);
    seats.forEach((seat, player) => {
      const pad = pads.find((it) => it.index === seat.padIndex);
      sendChanges(player, pad ? pressedButtons(pad) : []);
    });
    if (pads.length > 0) return;
    clearInterval(timer);
    timer = undefined;
  }

  addEventListener("gamepadconnected", () => {
    timer ??= setInterval(poll, POLL_MS);
  });
}
