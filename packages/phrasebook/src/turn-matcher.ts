import { hasDoubts } from './doubts.js';
import { ellipsisDetector } from './ellipsis-detector.js';
import type { Encoder } from './encoder.js';
import { fragmentScores } from './fragment-scores.js';
import { createLexicon, trimFillers } from './language/lexicon.js';
import { readMarks } from './language/read-marks.js';
import { splitWords } from './language/split-words.js';
import { guardAllows } from './mark-guard.js';
import { blendScorer, type Scorer } from './matchers/blend.js';
import type { Wording } from './matchers/vectorizer.js';
import type { GuardedPhrase, Model } from './model.js';
import { rankPhrases } from './rank-phrases.js';

export interface Candidate {
  /** The core sentence, or the intent. */
  phrase: string;
  /** From 0 to 1: how likely it is the one meant. */
  confidence: number;
  /** The matchers' raw score: about 1 for a sure match, about 0 for an unrelated text. */
  score: number;
  /** By language code. */
  translations: Readonly<Record<string, string>>;
}

export interface Match {
  /** The first candidate's phrase, or null when the turn is declined. */
  phrase: string | null;
  /** `unsure`: the best phrase scores well, but something in the turn speaks against it. */
  reason: 'matched' | 'out-of-scope' | 'ambiguous' | 'unsure' | 'too-long';
  /** Whether the detector took the turn for a fragment. */
  elliptical: boolean;
  /** Up to five, best first. */
  candidates: Candidate[];
}

export type TurnMatcher = (
  text: string,
  context: GuardedPhrase | undefined,
  threshold: number,
) => Promise<Match>;

/** Only this much of a turn is read, and a longer one is declined. */
const MAX_TURN_LENGTH = 2000;
/** Above any score of a matcher. */
const EXACT_SCORE = 3;
/** The best candidate must be this many times likelier than the next. */
const LEAST_LEAD = 1.5;

export function turnMatcher(
  model: Model,
  encoder?: Encoder,
  scorePhrases: Scorer = blendScorer(model.phraseBlend, encoder),
): TurnMatcher {
  const { phrases, calibration } = model;
  const lexicon = createLexicon(model.words);
  const units = new Set(model.units);
  const wordings = new Map(model.wordings);
  const isElliptical = ellipsisDetector(model.detector, lexicon);
  const scoreSentences = model.fragments && blendScorer(model.fragments.sentences);
  const scoreValues = model.fragments?.values && blendScorer(model.fragments.values, encoder);

  async function scoreFragment({ text, words }: Wording, context: GuardedPhrase): Promise<Float64Array> {
    const fragment = { text, words: trimFillers(words, lexicon) };
    const sentence = { text: context.sentence, words: splitWords(context.sentence) };
    const joined = await scorePhrases({ ...fragment, context: sentence });
    if (!scoreSentences) return joined;
    const readings = {
      joined,
      alone: await scorePhrases(fragment),
      related: await scoreSentences(sentence),
      values: (await scoreValues?.(fragment)) ?? new Float64Array(),
    };
    // "And tomorrow?" and "in Rome?" ask an intent again; a bare unknown word does not.
    const leansBack = fragment.words.length < words.length || lexicon.classOf(words[0]!) === 'prepositions';
    return fragmentScores(phrases, context, readings, model.kind === 'examples' && leansBack);
  }

  return async (whole, lastPhrase, threshold) => {
    const text = whole.slice(0, MAX_TURN_LENGTH);
    const words = splitWords(text);
    const exact = wordings.get(words.join(' '));
    const isOutside = words.length === 0 || exact?.length === 0;
    const elliptical = !isOutside && exact?.length !== 1 && isElliptical(words);
    const context = elliptical ? lastPhrase : undefined;

    const scores = await (context ? scoreFragment({ text, words }, context) : scorePhrases({ text, words }));
    if (!context) for (const index of exact ?? []) scores[index] = EXACT_SCORE;

    const turn = { words, marks: readMarks(words, lexicon, units), elliptical, context };
    const allows = (index: number): boolean => guardAllows(phrases[index]!.guard, turn, context?.guard);
    // A threshold of 0 promises an answer, even if every phrase is ruled out.
    const isForced = threshold === 0 && !phrases.some((_, index) => allows(index));
    const ranking = rankPhrases(scores, (index) => isForced || allows(index), calibration);
    const candidates = ranking.ranked.map(({ index, score, confidence }) => {
      const { text: phrase, translations } = phrases[index]!;
      return { phrase, confidence: isForced ? 0 : confidence, score, translations };
    });

    function reasonToDecline(): Match['reason'] | undefined {
      const [best, second] = ranking.ranked;
      const rival = second?.confidence ?? 0;
      if (whole.length > MAX_TURN_LENGTH) return 'too-long';
      if (!best || isOutside) return 'out-of-scope';
      if (best.confidence < Math.max(threshold, LEAST_LEAD * rival))
        return ranking.none > rival ? 'out-of-scope' : 'ambiguous';
      return !exact && hasDoubts(turn, ranking, model, lexicon) ? 'unsure' : undefined;
    }
    const declined = threshold > 0 && reasonToDecline();
    return {
      phrase: declined ? null : candidates[0]!.phrase,
      reason: declined || 'matched',
      elliptical,
      candidates,
    };
  };
}
