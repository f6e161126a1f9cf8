/** Turning the names that rules use into words for a screen. */

export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** A share from 0 to 1. */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Such as "1 stage" or "3 stages". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
