/** Opening and closing screens. The stack is home, a game's menu, the game, and menus over it. */
import type { Screen } from "./screen.ts";

export function push(stack: Screen[], screen: Screen): void {
  stack.at(-1)?.releaseKeys?.();
  stack.push(screen);
}

/** Closes a screen, and any over it. */
export function close(stack: Screen[], screen: Screen | undefined): void {
  if (!screen || !stack.includes(screen)) return;
  while (stack.includes(screen)) stack.pop()!.close?.();
  stack.at(-1)?.reveal?.(screen);
}

export function closeAll(stack: Screen[]): void {
  close(stack, stack[0]);
}

/** Has every open screen store what must not be lost. */
export function storeAll(stack: Screen[]): void {
  for (const screen of stack) screen.store?.();
}

/** Closes the game, the replay or the editor, and all else that is over the game's menu. */
export function closeToGameMenu(stack: Screen[]): void {
  close(stack, stack[stack.findLastIndex((screen) => screen.isGameMenu) + 1]);
}

/**
 * The address of each screen. A screen with no route of its own adds a step to the address beneath
 * it, before any query.
 */
export function routesOf(stack: Screen[]): string[] {
  let route = "";
  return stack.map((screen, depth) => {
    const own = stack.slice(0, depth).some((it) => it.holdsAddress) ? undefined : screen.route?.();
    const step = `/${screen.name?.() ?? "dialog"}`;
    route = own ?? route.replace(/\/?(?=\?|$)/, step);
    if (screen.place) route += `${route.includes("?") ? "&" : "?"}${screen.place()}`;
    return route;
  });
}
