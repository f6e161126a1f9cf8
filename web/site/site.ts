/** What the components share: the way to the app, and the latest frame. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AppEvent } from "../../src/app/events.ts";
import type { View } from "../../src/app/view.ts";

export interface Site {
  send(event: AppEvent): void;
  /** The latest view. The page is rendered again only when more than its scenes has changed. */
  view: View;
  /** Called at every frame, for the fields that move. */
  watchers: Set<() => void>;
}

export const SiteContext = createContext<Site>(undefined!);

export function useSite(): Site {
  return useContext(SiteContext);
}
