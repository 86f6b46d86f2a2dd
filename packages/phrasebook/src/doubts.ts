import { type Lexicon, trimFillers } from './language/lexicon.js';
import type { MarkedWords } from './mark-guard.js';
import type { GuardedPhrase, Model } from './model.js';
import type { Ranking } from './rank-phrases.js';
import { namesValue, valueWords } from './value-words.js';

export interface ReadTurn extends MarkedWords {
  elliptical: boolean;
  /** The phrase that it leans on. */
  context?: GuardedPhrase;
}

/** By this much, a phrase that was ruled out may outscore the best one, as its twin does by chance. */
const MOST_OVERRULED = 0.1;

/** Whether something that the scores can't see speaks against the best phrase. */
export function hasDoubts(
  turn: ReadTurn,
  { ranked, highest }: Ranking,
  model: Model,
  lexicon: Lexicon,
): boolean {
  const [best, second] = ranked.map(({ index }) => model.phrases[index]!);
  // The turn is about a phrase whose side, number or negation it doesn't share.
  if (highest > ranked[0]!.score + MOST_OVERRULED) return true;
  if (turn.marks.negation && !best!.negatable) return true;

  const valuesOf = (phrase?: GuardedPhrase): number[] => phrase?.frames[0]?.values ?? [];
  const fresh = valuesOf(best).filter((value) => !valuesOf(turn.context).includes(value));
  // A value with no context could fill either sentence.
  if (turn.elliptical && !turn.context && fresh.some((value) => valuesOf(second).includes(value)))
    return true;
  // An encoder knows synonyms that the grammar lacks.
  if (fresh.length === 0 || model.encoder) return false;
  const topic = valueWords([trimFillers(turn.words, lexicon)], lexicon);
  // "And on the left?" or "three?" changes a part of a value and keeps the rest.
  if (turn.context && topic.length === 0) return false;
  return !fresh.every((value) => namesValue(topic, model.valueWords[value]!));
}
