/** Any menu or dialog. The focus and the app's selection follow each other. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { bandOf, BANDS } from "../../../src/app/menus/rows.ts";
import type { ItemView, MenuView } from "../../../src/app/view.ts";
import { useSend } from "../send.ts";
import { classes } from "./classes.ts";
import { memo } from "./memo.ts";
import { useMoreBelow } from "./more_below.ts";
import { PageBody } from "./page.tsx";
import { PictureCanvas } from "./picture.tsx";
import { GameScene } from "./scene.tsx";

function Cells({ cells }: { cells: string[] }) {
  return <>{cells.map((cell, index) => <span key={index}>{`${cell} `}</span>)}</>;
}

interface MenuItemProps {
  item: ItemView;
  selected: boolean;
  showsDetail: boolean;
  /** Whether hovering selects it. In a dialog with a text input, that would change what Enter does. */
  followsMouse: boolean;
}

function MenuItem(
  { item, selected, showsDetail, followsMouse }: MenuItemProps,
) {
  const send = useSend();
  const { id, label, value, adjustable, hint, detail, cells, picture, scene, disabled } = item;
  const select = () => selected || send({ type: "select", id });
  const arrowButton = (by: number, name: string, arrow: string) =>
    adjustable && (
      <button
        type="button"
        class="arrow"
        tabIndex={-1}
        aria-label={`${label}: ${name}`}
        onClick={() => send({ type: "choose", id, by })}
      >
        {arrow}
      </button>
    );
  return (
    <li
      data-id={id}
      style={{ gridColumnStart: item.weekday && item.weekday + 1 }}
      class={classes(
        "item",
        selected && "selected",
        picture && "pictured",
        cells && "row",
        item.on && "on",
      )}
      onPointerMove={(it) => followsMouse && it.pointerType === "mouse" && select()}
    >
      <button
        type="button"
        aria-disabled={disabled}
        title={item.isToday || item.weekday !== undefined ? detail : undefined}
        onFocus={select}
        onClick={() => send({ type: "choose", id })}
      >
        {picture && <PictureCanvas picture={picture} />}
        {scene && (
          <span aria-hidden="true">
            <GameScene scene={scene} figure />
          </span>
        )}
        {cells ? <Cells cells={cells} /> : (
          <span class="label">
            <span>{label}</span> {showsDetail && detail && <small>{detail}</small>}
          </span>
        )}
        {value !== undefined ? <b>{value}</b> : hint && <kbd aria-hidden="true">{hint}</kbd>}
      </button>
      {arrowButton(-1, "previous", "‹")}
      {arrowButton(1, "next", "›")}
    </li>
  );
}

export const Menu = memo(({ menu }: { menu: MenuView }) => {
  const send = useSend();
  const { title, layout, head, invitation, textInput, items, selected } = menu;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current!.scrollTop = 0;
  }, [title]);
  useLayoutEffect(() => {
    const input = selected === 0 && box.current!.querySelector("input");
    (input || box.current!.querySelector<HTMLElement>(".selected > button"))?.focus();
    if (input) input.select();
  }, [title, selected, items[selected]?.id]);
  useMoreBelow(box, `${title} ${items.length}`);
  const kind = layout ?? (head ? "scores" : menu.figures ?? menu.table ? "reading" : "list");
  /** A large choice carries its own detail. Any other shows its detail at the foot of the menu. */
  const carriesDetail = (item: ItemView) =>
    layout === "game" ? !!item.picture : layout === "tiles" || layout === "home" && !item.isToday;
  const detailOf = (item?: ItemView) =>
    item && !carriesDetail(item) && !item.isToday ? item.detail : undefined;
  const isDay = (item: ItemView) => item.weekday !== undefined;
  const standsApart = (item: ItemView) =>
    item.isToday || isDay(item) || layout === "tiles" && item.picture;

  const list = (listed: ItemView[], band?: string) =>
    listed.length > 0 && (
      <ul key={band} class={band}>
        {listed.map((item, index) => [
          item.cells && !listed[index - 1]?.cells && (
            <li key="head" class="row head">
              <Cells cells={head!} />
            </li>
          ),
          <MenuItem
            key={item.id}
            item={item}
            selected={item === items[selected]}
            showsDetail={carriesDetail(item)}
            followsMouse={!textInput}
          />,
        ])}
      </ul>
    );

  return (
    <div ref={box} class={`menu ${kind}`} style={{ "--columns": head?.length }}>
      {layout !== "home" && <h2 id="menu-title">{title}</h2>}
      {invitation && (
        <div class="invitation">
          <PictureCanvas picture={invitation.code} />
          <p>{invitation.link}</p>
        </div>
      )}
      <PageBody {...menu} />
      {textInput && (
        <label>
          {textInput.label}
          <input
            value={textInput.text}
            maxLength={textInput.length}
            autocomplete="off"
            onFocus={() => send({ type: "select", id: items[0].id })}
            onInput={(event) => send({ type: "text", text: event.currentTarget.value })}
          />
        </label>
      )}
      {layout === "game" &&
        BANDS.map((band) => list(items.filter((item) => bandOf(item) === band), band))}
      {menu.today && <h2>{menu.today}</h2>}
      {list(items.filter((item) => item.isToday), "today")}
      {layout === "calendar" && (
        <div class="days" aria-hidden="true">
          <Cells cells={head!} />
        </div>
      )}
      {list(items.filter(isDay), "days")}
      {layout === "tiles" && list(items.filter((item) => item.picture), "thumbnails")}
      {layout !== "game" && list(items.filter((item) => !standsApart(item)))}
      {items.some(detailOf) && <p class="detail">{detailOf(items[selected])}</p>}
    </div>
  );
});
