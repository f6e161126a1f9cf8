/** Prints the tables of docs/performance.md. `deno task bench [NAME…]` runs some or all. */

export interface Row {
  measure: string;
  figure: string;
  target: string;
}

const BENCHMARKS = [
  "terminal",
  "graphics",
  "site",
  "battle_city",
  "replay",
  "store",
  "backup",
  "files",
  "castle",
  "match",
  "online",
  "relay",
];

for (const name of Deno.args.length > 0 ? Deno.args : BENCHMARKS) {
  if (!BENCHMARKS.includes(name)) {
    console.error(`unknown benchmark ${name}; try ${BENCHMARKS.join(", ")}`);
    Deno.exit(2);
  }
  const rows: Row[] = await (await import(`./${name}.ts`)).measure();
  console.log(`\n## ${name}\n\n| Measure | Figure | Target |\n| --- | --- | --- |`);
  for (const { measure, figure, target } of rows) {
    console.log(`| ${measure} | ${figure} | ${target} |`);
  }
}
