import type { Lexicon } from './language/lexicon.js';

/** The words that say what a value is about: its content words, without sides and negations. */
export function valueWords(wordings: string[][], lexicon: Lexicon): string[] {
  return [...new Set(wordings.flat())].filter(
    (word) => lexicon.classOf(word) === 'content' && !lexicon.sides.has(word) && !lexicon.negation.has(word),
  );
}

/**
 * Whether a turn has one of a value's words, allowing for endings and typing errors. Without one, the rest of the
 * sentence made the match: "pain in your right knee" is close to "pain in your right arm".
 */
export function namesValue(turn: string[], words: string[]): boolean {
  return words.length === 0 || words.some((word) => turn.some((typed) => areAlike(word, typed)));
}

/** Words that start with the same three letters, or share most of their letter pairs. */
function areAlike(a: string, b: string): boolean {
  if (a.slice(0, 3) === b.slice(0, 3) && Math.min(a.length, b.length) > 3) return true;
  const [padded, other] = [` ${a} `, ` ${b} `];
  let shared = 0;
  for (let at = 0; at <= a.length; at++) if (other.includes(padded.slice(at, at + 2))) shared++;
  return (2 * shared) / (a.length + b.length + 2) >= 0.6;
}
