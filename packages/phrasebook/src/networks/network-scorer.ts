import { loadClassifier } from '@restitch/lab/papers/classifier';
import type { Scorer } from '../matchers/blend.js';
import { joinedText, type Wording } from '../matchers/vectorizer.js';
import type { Phrase } from '../sources/corpus.js';
import type { Networks } from './networks.js';
import { loadTranslator } from './translator.js';

/** Below this log probability, the hybrid takes the classifier's answer for the translation (section 4.4). */
const LEAST_TRANSLATION = -0.25;
/** Spreads log probabilities over the other matchers' range, from 0 to 1. */
const SPREAD = 8;

export async function networkScorer(
  networks: Networks,
  phrases: readonly Phrase[],
): Promise<{ score: Scorer; close(): Promise<void> }> {
  const translator = networks.translator && (await loadTranslator(networks.translator, phrases));
  const classifier = networks.classifier && (await loadClassifier(networks.classifier));

  async function logProbabilities(wording: Wording): Promise<Float64Array> {
    const translated = await translator?.translate(wording);
    if (!classifier || translated?.some((score) => score >= LEAST_TRANSLATION)) return translated!;
    return Float64Array.from((await classifier.classify(joinedText(wording))).subarray(0, phrases.length));
  }

  return {
    score: async (wording) => (await logProbabilities(wording)).map((score) => Math.exp(score / SPREAD)),
    async close(): Promise<void> {
      await Promise.all([translator?.close(), classifier?.close()]);
    },
  };
}
