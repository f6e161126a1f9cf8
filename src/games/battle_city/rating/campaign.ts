/**
 * The `setbacks` and `seconds` of each stage of the campaign, on the usual seeds. `deno task balance`
 * prints this list afresh whenever it is out of date.
 */
// deno-fmt-ignore
export const CAMPAIGN_RATINGS: [setbacks: number, seconds: number][] = [
  [0, 32], [1, 37], [5, 35], [4, 35], [1, 34], [0, 28],
  [16, 52], [4, 66], [12, 46], [7, 60], [15, 54], [4, 43],
  [16, 73], [5, 77], [29, 78], [38, 66], [44, 86], [47, 55],
  [40, 65], [46, 65], [38, 83], [37, 90], [41, 73], [37, 58],
  [46, 103], [47, 66], [50, 91], [61, 73], [53, 85], [62, 95],
  [71, 86], [64, 83], [65, 115], [65, 84], [61, 85], [69, 105],
];
