/** The whole page. */
import { useLayoutEffect } from "preact/hooks";
import { LOGO } from "../../../assets/logo.ts";
import { pictureOf } from "../../../src/app/picture.ts";
import type { MenuView, Scene, View } from "../../../src/app/view.ts";
import { classes } from "./classes.ts";
import { Menu } from "./menu.tsx";
import { PictureCanvas } from "./picture.tsx";
import { Play } from "./play.tsx";
import { GameScene } from "./scene.tsx";

const LOGO_PICTURE = pictureOf(LOGO);
const SITE_TITLE = document.title;
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
const SITE_ICON = ICON.href;
/** The same icon with a mark on it. */
const CALLING_ICON = "icon-calling.png";

/** A menu with no game beneath it. A game's picture stands beside it until its preview is ready. */
function Front({ menu, preview }: { menu: MenuView; preview?: Scene }) {
  const isHome = menu.layout === "home";
  const pictured = isHome ? [menu.items[menu.selected], ...menu.items] : [menu];
  const poster = pictured.find((it) => it.picture && !("isBanner" in it))?.picture;
  return (
    <div
      class={classes("front", poster && "wide", isHome && "first")}
      data-game={menu.game}
      role="main"
    >
      <h1>
        <PictureCanvas picture={LOGO_PICTURE} />
        <span class="unseen">Tricade</span>
      </h1>
      <Menu menu={menu} />
      {poster && (
        <div class="preview" aria-hidden="true">
          {preview
            ? (
              <div class="scene">
                <GameScene scene={preview} />
              </div>
            )
            : <PictureCanvas picture={poster} />}
        </div>
      )}
    </div>
  );
}

export function Root({ view: { play, menu, preview, notices, waiting, room } }: { view: View }) {
  const call = document.hidden && room?.call && `● ${room.call}`;
  const title = call || (play?.title ?? (menu?.layout === "home" ? undefined : menu?.title));
  useLayoutEffect(() => {
    document.title = title ? `${title} · Tricade` : SITE_TITLE;
    if (call || ICON.href !== SITE_ICON) ICON.href = call ? CALLING_ICON : SITE_ICON;
  }, [title]);
  return (
    <>
      {play && <Play play={play} inert={Boolean(menu)} />}
      {menu && !play && <Front menu={menu} preview={preview} />}
      {menu && play && (
        <div class="veil" role="dialog" aria-modal="true" aria-labelledby="menu-title">
          <Menu menu={menu} />
        </div>
      )}
      <div class="notices" role="status">
        {notices.map((text) => <p key={text}>{text}</p>)}
        {waiting && <p class="waiting" aria-hidden="true">Loading…</p>}
      </div>
    </>
  );
}
