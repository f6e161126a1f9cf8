/** The synthesizer: the notes in `assets/` go in, and samples for either front end come out. */
export { SAMPLE_RATE, synthesize } from "./synthesize.ts";
