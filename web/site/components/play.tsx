/** A game, a replay or the editor: the field, and the panels round it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ItemView, PlayView } from "../../../src/app/view.ts";
import { useSend } from "../send.ts";
import { classes } from "./classes.ts";
import { memo } from "./memo.ts";
import { PageBody } from "./page.tsx";
import { Prompt } from "./prompt.tsx";
import { GameScene } from "./scene.tsx";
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

function Pairs(
  { kind, pairs, headings }: { kind: string; pairs: string[][]; headings?: string[] },
) {
  return (
    <dl class={classes(kind, headings && "sided")}>
      {pairs.map(([term, value], index) => (
        <div key={index} class={classes(headings?.includes(term) && "heading")}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function keyRows({ keys = [], rewind }: Pick<PlayView, "keys" | "rewind">): string[][] {
  const rows = keys.map(([names, action]) => [action, names]);
  return rewind ? [...rows, ["Rewind", rewind.hint]] : rows;
}

/** Everything but the field. It changes seldom, so most frames skip it. */
const Panels = memo(({ play, inert }: { play: Omit<PlayView, "scene">; inert: boolean }) => {
  const { title, stats, message, keys, notes, trays, moves } = play;
  const side = useRef<HTMLDivElement>(null);
  const current = moves?.find((move) => move.on)?.id;
  useLayoutEffect(() => {
    const selector = current ? ".moves [aria-pressed=true]" : ".moves button";
    side.current!.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }, [current]);

  return (
    <>
      <header>
        <h1>{title}</h1>
        <Pairs kind="stats" pairs={stats} headings={play.headings} />
      </header>
      <div class="news">
        <p role="status">{message}</p>
        <p class="readout" aria-live="polite">
          {play.readout && <span key={play.readout.id}>{play.readout.text}</span>}
        </p>
        {play.prompt && <Prompt prompt={play.prompt} inert={inert} />}
        {play.timeBar && <TimeBar bar={play.timeBar} />}
        <Buttons kind="offers" label="What next" items={play.offers} />
      </div>
      <div class="side" ref={side}>
        {keys && <Pairs kind="keys" pairs={keyRows(play)} />}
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
  return (
    <main class={classes("play", scene.game, ...states)} inert={inert}>
      <div class="stage">
        <div class="scene">
          <GameScene scene={scene} />
        </div>
        {card && (
          <section class="card" role="status">
            <h2>{card.title}</h2>
            <PageBody {...card} />
          </section>
        )}
        {log && <pre class="log">{log.slice(-LOG_LINES).join("\n")}</pre>}
      </div>
      <Panels play={panels} inert={inert} />
    </main>
  );
}
