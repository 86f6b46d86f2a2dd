import type { Frame, Phrase } from './sources/corpus.js';

/** What is known of an elliptical turn, as scores. */
export interface Readings {
  /** Of each phrase, for the fragment alone. */
  alone: Float64Array;
  /** Of each phrase, for the fragment joined to its context. */
  joined: Float64Array;
  /** Of each phrase, for how much it resembles the context. */
  related: Float64Array;
  /** Of each value of each variable, for the fragment alone. */
  values: Float64Array;
}

/** From a conditional logit on the example's development pairs, rounded. */
const WEIGHTS = { alone: 0.25, joined: 0.75, related: 0.25, fill: 0.3, base: -0.07 };
/** A fragment that changes two values must name both: each after the first costs this much. */
const EXTRA_VALUE = 0.35;
/** Saying a value again is less likely than changing it. */
const REPEATED_VALUE = 0.7;

/** How well a fragment names the values that would turn the context into another sentence of its template. */
function fill(frame: Frame, context: Frame | undefined, scores: Float64Array): number {
  if (frame.template !== context?.template) return 0;
  const changed = frame.values.filter((value) => !context.values.includes(value));
  return changed.reduce((sum, value) => sum + scores[value]! - EXTRA_VALUE, EXTRA_VALUE);
}

/**
 * A score for each phrase from the readings of a fragment. The context itself matches the joined text whatever the
 * fragment says, so that counts for it only if it `mayRepeat`.
 */
export function fragmentScores(
  phrases: Phrase[],
  context: Phrase,
  readings: Readings,
  mayRepeat: boolean,
): Float64Array {
  const { joined, related, values } = readings;
  return readings.alone.map((alone, index) => {
    const { frames } = phrases[index]!;
    if (phrases[index] === context) {
      const repeated = frames[0]?.values.map((value) => REPEATED_VALUE * values[value]!) ?? [];
      return Math.max(alone, mayRepeat ? joined[index]! : 0, ...repeated);
    }
    const filled = Math.max(0, ...frames.map((frame, at) => fill(frame, context.frames[at], values)));
    return (
      WEIGHTS.alone * alone +
      WEIGHTS.joined * joined[index]! +
      WEIGHTS.related * related[index]! +
      WEIGHTS.fill * filled +
      WEIGHTS.base
    );
  });
}
