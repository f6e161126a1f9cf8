/** Turning the names that rules use into words for a screen. */

export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
