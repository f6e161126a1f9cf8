/** The middle figure of some runs; of an even number, the higher of the two. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
