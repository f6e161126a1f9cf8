/** Counts the positions that a search visits, and says when it must stop. */

/** Positions between looks at the clock: well under a millisecond. */
const CLOCK_INTERVAL = 512;

let nodes = 0;
let spent = false;
let isOver = (_nodes: number): boolean => false;

export function resetBudget(): void {
  nodes = 0;
  spent = false;
  isOver = () => false;
}

/** From now on the search stops when `test`, given the positions visited, says so. */
export function stopWhen(test: (nodes: number) => boolean): void {
  isOver = test;
}

export function countNode(): void {
  if (++nodes % CLOCK_INTERVAL === 0) spent ||= isOver(nodes);
}

export const nodesVisited = (): number => nodes;
/** Once this is true, scores mean nothing and the search only unwinds. */
export const isSpent = (): boolean => spent;
