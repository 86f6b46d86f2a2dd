import type { Message } from '@restitch/core';
import type { Phrasebook } from './phrasebook.js';

export interface LabelledTurn {
  text: string;
  history?: readonly Message[];
  /** The right phrase, or null for an out-of-scope turn. */
  phrase: string | null;
  elliptical?: boolean;
}

/** Shares from 0 to 1, over in-scope turns. A declined turn is an error. */
export interface Scores {
  turns: number;
  sentenceErrorRate: number;
  declined: number;
  /** Averaged over the phrases that were expected or given, as scikit-learn's macro average is. */
  precision: number;
  recall: number;
  f1: number;
}

/** A part is null when no turn is of its kind. */
export interface Evaluation {
  elliptical: Scores | null;
  all: Scores | null;
  outOfScope: { turns: number; declined: number } | null;
  /** Over the turns that are labelled `elliptical`, true or false. */
  detectorAccuracy: number | null;
  /** Between the best candidate's confidence and how often it is right, in ten bins. */
  calibrationError: number;
  /** The ten most frequent. Null stands for out of scope, or declined. */
  confusions: { expected: string | null; given: string | null; count: number; example: string }[];
}

interface Outcome extends LabelledTurn {
  given: string | null;
  detected: boolean;
  confidence: number;
  isBestRight: boolean;
}

const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / items.length;

/** Matches each turn and scores the answers. */
export async function evaluatePhrasebook(
  book: Phrasebook,
  turns: Iterable<LabelledTurn> | AsyncIterable<LabelledTurn>,
  { threshold }: { threshold?: number } = {},
): Promise<Evaluation> {
  const outcomes: Outcome[] = [];
  for await (const turn of turns) {
    const {
      phrase,
      elliptical,
      candidates: [best],
    } = await book.match(turn.text, { history: turn.history, threshold });
    outcomes.push({
      ...turn,
      given: phrase,
      detected: elliptical,
      confidence: best?.confidence ?? 0,
      isBestRight: best?.phrase === turn.phrase,
    });
  }
  const inScope = outcomes.filter(({ phrase }) => phrase !== null);
  const outside = outcomes.filter(({ phrase }) => phrase === null);
  const marked = outcomes.filter(({ elliptical }) => elliptical !== undefined);
  return {
    elliptical: scores(inScope.filter(({ elliptical, detected }) => elliptical ?? detected)),
    all: scores(inScope),
    outOfScope:
      outside.length > 0
        ? { turns: outside.length, declined: share(outside, ({ given }) => given === null) }
        : null,
    detectorAccuracy:
      marked.length > 0 ? share(marked, ({ elliptical, detected }) => elliptical === detected) : null,
    calibrationError: calibrationError(outcomes),
    confusions: confusions(outcomes),
  };
}

function scores(outcomes: Outcome[]): Scores | null {
  if (outcomes.length === 0) return null;
  const tallies = new Map<string | null, { expected: number; given: number; right: number }>();
  for (const { phrase, given } of outcomes) {
    for (const label of [phrase, given])
      if (!tallies.has(label)) tallies.set(label, { expected: 0, given: 0, right: 0 });
    tallies.get(phrase)!.expected++;
    tallies.get(given)!.given++;
    if (phrase === given) tallies.get(phrase)!.right++;
  }
  tallies.delete(null);
  const macro = (total: (expected: number, given: number) => number): number =>
    [...tallies.values()].reduce(
      (sum, { expected, given, right }) => sum + (right && right / total(expected, given)),
      0,
    ) / tallies.size;
  return {
    turns: outcomes.length,
    sentenceErrorRate: share(outcomes, ({ phrase, given }) => phrase !== given),
    declined: share(outcomes, ({ given }) => given === null),
    precision: macro((_, given) => given),
    recall: macro((expected) => expected),
    f1: macro((expected, given) => (expected + given) / 2),
  };
}

function calibrationError(outcomes: Outcome[]): number {
  const gaps = new Float64Array(10);
  for (const { confidence, isBestRight } of outcomes) {
    gaps[Math.min(9, Math.floor(confidence * 10))]! += (confidence - Number(isBestRight)) / outcomes.length;
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0);
}

function confusions(outcomes: Outcome[]): Evaluation['confusions'] {
  const found = new Map<string, Evaluation['confusions'][number]>();
  for (const { phrase: expected, given, text } of outcomes) {
    if (expected === given) continue;
    const key = JSON.stringify([expected, given]);
    if (!found.has(key)) found.set(key, { expected, given, count: 0, example: text });
    found.get(key)!.count++;
  }
  return [...found.values()].sort((a, b) => b.count - a.count).slice(0, 10);
}
