/** Labelled figures: a game's score and lives, its small print, or its keys. */
import type { Icon, Icons, Stat, StatLook } from "../../../src/app/view.ts";
import { classes } from "./classes.ts";

/** The characters that the Arcade font draws as these pictures. */
const GLYPHS: Record<Icon, string> = { tank: "▲", ship: "△", enemy: "▼", gun: "▮", armour: "■" };

/** The stylesheet draws the icons, so that they are no part of the page's text. */
function IconRow({ icon, count, outOf = count }: Icons) {
  const [lit, unlit] = [count, Math.max(0, outOf - count)].map((it) => GLYPHS[icon].repeat(it));
  return <dd class="icons" aria-hidden="true" data-lit={lit} data-unlit={unlit} />;
}

const SCORE_DIGITS = 6;

/** The unlit zeros of an arcade's score. */
function zerosBefore(value: string, look?: StatLook): string | undefined {
  if (look?.kind !== "score" || isNaN(Number(value))) return undefined;
  return "0".repeat(Math.max(0, SCORE_DIGITS - value.length));
}

export function Stats({ kind, stats }: { kind: string; stats: Stat[] }) {
  if (stats.length === 0) return null;
  return (
    <dl class={kind}>
      {stats.map(([label, value, look], index) => {
        const icons = look?.icons;
        return (
          <div key={index} class={icons?.icon ?? look?.kind ?? "plain"} data-side={look?.side}>
            <dt>{label}</dt>
            <dd
              class={classes(icons && !icons.showsValue && "unseen")}
              data-zeros={zerosBefore(value, look)}
            >
              {value}
            </dd>
            {icons && <IconRow {...icons} />}
          </div>
        );
      })}
    </dl>
  );
}
