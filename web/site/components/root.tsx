/** The whole page. */
import { useLayoutEffect } from "preact/hooks";
import { LOGO } from "../../../assets/logo.ts";
import { pictureOf } from "../../../src/app/picture.ts";
import type { MenuView, View } from "../../../src/app/view.ts";
import { Menu } from "./menu.tsx";
import { PictureCanvas } from "./picture.tsx";
import { Play } from "./play.tsx";
import { LiveScene } from "./scene.tsx";

const LOGO_PICTURE = pictureOf(LOGO);
const SITE_TITLE = document.title;

/** A menu with no game beneath it. */
function Front({ menu }: { menu: MenuView }) {
  const isHome = menu.layout === "home";
  return (
    <div class={isHome ? "front wide" : "front"} role="main">
      <h1>
        <PictureCanvas picture={LOGO_PICTURE} />
        <span class="unseen">Tricade</span>
      </h1>
      <Menu menu={menu} />
      {isHome && (
        <div class="preview" aria-hidden="true">
          <LiveScene pick={(view) => view.preview} />
        </div>
      )}
    </div>
  );
}

export function Root({ view: { play, menu, notices } }: { view: View }) {
  const title = play?.title ?? (menu?.layout === "home" ? undefined : menu?.title);
  useLayoutEffect(() => void (document.title = title ? `${title} · Tricade` : SITE_TITLE), [title]);
  return (
    <>
      {play && <Play play={play} inert={Boolean(menu)} />}
      {menu && !play && <Front menu={menu} />}
      {menu && play && (
        <div class="veil" role="dialog" aria-modal="true" aria-labelledby="menu-title">
          <Menu menu={menu} />
        </div>
      )}
      <div class="notices" role="status">{notices.map((text) => <p key={text}>{text}</p>)}</div>
    </>
  );
}
