/** A study's graph: dark as far up as Black's chance, with a dot on each mistake. */
import type { GraphScene } from "../../../src/app/castle/scene.ts";

/** The share of the height that is kept clear at each edge, so that a dot there shows whole. */
const MARGIN = 0.1;

export function Graph({ scene: { length, chances, mistakes, shown } }: { scene: GraphScene }) {
  const xOf = (count: number) => 100 * count / (length || 1);
  const yOf = (count: number) => 100 * (MARGIN + (1 - 2 * MARGIN) * (1 - chances[count]));
  const line = chances.map((_, count) => `${xOf(count)},${yOf(count)}`).join(" ");
  const end = xOf(chances.length - 1);
  const cursor = `${xOf(shown)}%`;
  return (
    <svg width="100%" height="100%" overflow="visible" display="block" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <rect width="100" height="100" fill="#3a4062" />
        <polygon points={`0,0 ${line} ${end},0`} fill="#e9e6da" />
        <polygon points={`0,100 ${line} ${end},100`} fill="#000" />
      </svg>
      <rect width="100%" height="100%" fill="none" stroke="#889" />
      <line x2="100%" y1="50%" y2="50%" stroke="#889" stroke-dasharray="3" />
      <line x1={cursor} x2={cursor} y2="100%" stroke="#1aa3ff" stroke-width="3" />
      {mistakes.map(({ count, isBlunder }) => (
        <circle
          key={count}
          cx={`${xOf(count)}%`}
          cy={`${yOf(count)}%`}
          r={isBlunder ? 6 : 4}
          fill={isBlunder ? "#f33" : "#fb3"}
          stroke="#000"
        />
      ))}
    </svg>
  );
}
