/** A game, a replay or the editor: the field, and all that stands round it. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ItemView, PlayView } from "../../../src/app/view.ts";
import { useSite } from "../site.ts";
import { classes } from "./classes.ts";
import { PageBody } from "./page.tsx";
import { LiveScene, SceneView } from "./scene.tsx";
import { TouchPad } from "./touch_pad.tsx";

const LOG_LINES = 8;

function Buttons({ kind, label, items }: { kind: string; label: string; items: ItemView[] }) {
  const { send } = useSite();
  return (
    <div class={`buttons ${kind}`} role="group" aria-label={label}>
      {items.map(({ id, label, value, hint, scene, on, disabled }) => (
        <button
          key={id}
          type="button"
          aria-pressed={on}
          disabled={disabled}
          // A click leaves the focus where it was, so that Space goes on firing.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => send({ type: "choose", id })}
        >
          {scene && (
            <span aria-hidden="true">
              <SceneView scene={scene} figure />
            </span>
          )}
          <span class="label">{label} {value && <b>{value}</b>}</span>
          {hint && <kbd aria-hidden="true">{hint}</kbd>}
        </button>
      ))}
    </div>
  );
}

function Pairs({ kind, pairs }: { kind: string; pairs: string[][] }) {
  return (
    <dl class={kind}>
      {pairs.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Play({ play, inert }: { play: PlayView; inert: boolean }) {
  const { scene, title, stats, message, card, keys, notes, trays, moves, log, pad } = play;
  const side = useRef<HTMLDivElement>(null);
  const current = moves?.find((move) => move.on)?.id;
  useLayoutEffect(() => {
    side.current!.querySelector(".moves [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);

  return (
    <main class={classes("play", scene.game, pad && "padded", trays && "editing")} inert={inert}>
      <header>
        <h1>{title}</h1>
        <Pairs kind="stats" pairs={stats} />
      </header>
      <div class="stage">
        <LiveScene
          pick={(view) =>
            view.play?.scene}
        />
        {card && (
          <section class="card" role="status">
            <h2>{card.title}</h2>
            <PageBody {...card} />
          </section>
        )}
        {log && <pre class="log">{log.slice(-LOG_LINES).join("\n")}</pre>}
      </div>
      <div class="news">
        <p role="status">{message}</p>
        <Buttons kind="offers" label="What next" items={play.offers} />
      </div>
      <div class="side" ref={side}>
        {keys && <Pairs kind="keys" pairs={keys.map(([names, action]) => [action, names])} />}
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
      {pad && <TouchPad buttons={pad} />}
    </main>
  );
}
