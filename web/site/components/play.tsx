/** A game, a replay or the editor: the field, and the panels round it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ItemView, PlayView, Stat } from "../../../src/app/view.ts";
import { useSend } from "../send.ts";
import { classes } from "./classes.ts";
import { memo } from "./memo.ts";
import { useMoreBelow } from "./more_below.ts";
import { PageBody } from "./page.tsx";
import { Prompt } from "./prompt.tsx";
import { GameScene } from "./scene.tsx";
import { Stats } from "./stats.tsx";
import { TimeBar } from "./time_bar.tsx";
import { TouchPad } from "./touch_pad.tsx";

const LOG_LINES = 8;

function Buttons({ kind, label, items }: { kind: string; label: string; items: ItemView[] }) {
  const send = useSend();
  // A long list of moves is one Tab stop. The game's own keys step through it.
  const onlyTabStop = kind === "moves" ? items.find((it) => it.on) ?? items[0] : undefined;
  return (
    <div class={`buttons ${kind}`} role="group" aria-label={label}>
      {items.map(({ id, label, value, detail, hint, scene, on, disabled }) => (
        <button
          key={id}
          type="button"
          data-id={id}
          aria-pressed={on}
          disabled={disabled}
          tabIndex={onlyTabStop && onlyTabStop.id !== id ? -1 : undefined}
          // A click leaves the focus where it was, so that Space goes on firing.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => send({ type: "choose", id })}
        >
          {scene && (
            <span aria-hidden="true">
              <GameScene scene={scene} figure />
            </span>
          )}
          <span class="label">{label} {value && <b>{value}</b>}</span>
          {scene && detail && <span class="unseen">{detail}</span>}
          {hint && <kbd aria-hidden="true">{hint}</kbd>}
        </button>
      ))}
    </div>
  );
}

function keyRows({ keys = [], rewind }: Pick<PlayView, "keys" | "rewind">): Stat[] {
  const rows = keys.map(([names, action]): Stat => [action, names]);
  return rewind ? [...rows, ["Rewind", rewind.hint]] : rows;
}

const standsOut = ([, , look]: Stat) => look !== undefined;

/** A screen reader says nothing of a button that appears, so the offers' keys are announced. */
function offerKeys({ offers }: Pick<PlayView, "offers">): string {
  return offers.filter((it) => it.hint && !it.disabled).map((it) => `${it.hint}: ${it.label}.`)
    .join(" ");
}

/** Scrolls the list so that the moves before and after the one on the board can both be seen. */
function centreCurrentMove(list: Element): void {
  const move = list.querySelector("[aria-pressed=true]")?.getBoundingClientRect();
  const { top, height } = list.getBoundingClientRect();
  list.scrollTop = move ? list.scrollTop + move.top - top - (height - move.height) / 2 : 0;
}

/** Everything but the field. It changes seldom, so most frames skip it. */
const Panels = memo(({ play, inert }: { play: Omit<PlayView, "scene">; inert: boolean }) => {
  const { title, stats, message, keys, notes, trays, moves } = play;
  // Under a title, the plain figures are a panel of their own, which a phone puts elsewhere.
  const hasSmallPrint = stats.some(([, , look]) => look?.kind === "title");
  const side = useRef<HTMLDivElement>(null);
  const current = moves?.find((move) => move.on)?.id;
  useLayoutEffect(() => {
    const list = side.current!.querySelector(".moves");
    if (!list) return;
    // The observer also calls once as it starts, before the page is drawn.
    const observer = new ResizeObserver(() => centreCurrentMove(list));
    observer.observe(list);
    return () => observer.disconnect();
  }, [current]);
  useMoreBelow(side, trays?.length);

  return (
    <>
      <header>
        <h1>{title}</h1>
        <Stats kind="stats" stats={hasSmallPrint ? stats.filter(standsOut) : stats} />
      </header>
      {hasSmallPrint && <Stats kind="stats facts" stats={stats.filter((it) => !standsOut(it))} />}
      <div class="news">
        <p id="message" role="status">{message}</p>
        <p class="readout" aria-live="polite">
          {play.readout && <span key={play.readout.id}>{play.readout.text}</span>}
        </p>
        {play.prompt && <Prompt prompt={play.prompt} inert={inert} />}
        {play.timeBar && <TimeBar bar={play.timeBar} />}
        <Buttons kind="offers" label="What next" items={play.offers} />
      </div>
      <div class="unseen" role="status">{offerKeys(play)}</div>
      <div class="side" ref={side}>
        {keys && <Stats kind="keys" stats={keyRows(play)} />}
        {notes?.map(({ title, text }) => (
          <p key={title} class="note">
            <b>{title}</b> {text}
          </p>
        ))}
        {trays?.map(({ title, items }) => (
          <Buttons key={title} kind="tray" label={title} items={items} />
        ))}
        {moves && <Buttons kind="moves" label="Moves" items={moves} />}
      </div>
      <Buttons kind="commands" label="Commands" items={play.commands} />
      {play.pad && <TouchPad buttons={play.pad} canRewind={!!play.rewind} active={!inert} />}
    </>
  );
});

export function Play({ play, inert }: { play: PlayView; inert: boolean }) {
  const { scene, ...panels } = play;
  const { card, log, pad, trays, rewind, timeBar } = play;
  const states = [
    timeBar && "replay",
    pad && "padded",
    trays && "editing",
    rewind?.on && "rewinding",
  ];
  const page = useRef<HTMLElement>(null);
  const cardBox = useRef<HTMLElement>(null);
  useMoreBelow(page, play.title);
  useMoreBelow(cardBox, card?.title);
  return (
    <main ref={page} class={classes("play", scene.game, ...states)} inert={inert}>
      <div class="stage">
        <div class="scene">
          <GameScene scene={scene} />
        </div>
        {log && <pre class="log">{log.slice(-LOG_LINES).join("\n")}</pre>}
      </div>
      {card && (
        <section ref={cardBox} class="card" role="status">
          <h2>{card.title}</h2>
          <PageBody {...card} />
        </section>
      )}
      <Panels play={panels} inert={inert} />
    </main>
  );
}
