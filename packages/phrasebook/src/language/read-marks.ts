import { type Lexicon, sequenceAt } from './lexicon.js';

export const MARK_KINDS = ['side', 'number', 'negation'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** What must never be swapped. Each kind is a string to compare, empty when the text has no such mark. */
export type Marks = Record<MarkKind, string> & {
  /** The stems of the content words that follow its numbers. */
  units: string[];
};

/** A unit without its plural ending. */
export const unitStem = (word: string): string => word.replace(/s$/, '');

/** An article counts as the number 1 only before one of `knownUnits`: in "a week", but not in "a fever". */
export function readMarks(words: string[], lexicon: Lexicon, knownUnits: ReadonlySet<string>): Marks {
  const sides = new Set<string>();
  const numbers: number[] = [];
  const units: string[] = [];
  let negation = '';
  for (let at = 0; at < words.length;) {
    const word = words[at]!;
    const idiom = sequenceAt(lexicon.idioms, words, at);
    const isOne = lexicon.one.has(word) && knownUnits.has(unitStem(words[at + 1] ?? ''));
    if (idiom) at += idiom;
    else if (isOne || lexicon.numberOf(word) !== undefined) {
      const { value, end } = readNumber(words, at, lexicon);
      numbers.push(value);
      const isUnit =
        end < words.length &&
        lexicon.classOf(words[end]!) === 'content' &&
        !sequenceAt(lexicon.fillers, words, end);
      if (isUnit) units.push(unitStem(words[end]!));
      at = end;
    } else {
      const side = lexicon.sides.get(word);
      if (side) sides.add(side);
      // Chinese asks by repeating a word around a negation: 疼不疼.
      if (lexicon.negation.has(word) && (at === 0 || words[at - 1] !== words[at + 1])) negation = 'not';
      at++;
    }
  }
  return { side: [...sides].sort().join(' '), number: numbers.join(' '), negation, units };
}

/** Joins the words of one number: "thirty eight", "quatre-vingt-dix", "two hundred five", 三十八. */
function readNumber(words: string[], start: number, lexicon: Lexicon): { value: number; end: number } {
  const parts = [lexicon.numberOf(words[start]!) ?? 1];
  let end = start + 1;
  for (; end < words.length && !/^\d/.test(words[end]!); end++) {
    const next = lexicon.one.has(words[end]!) ? 1 : lexicon.numberOf(words[end]!);
    const last = parts.at(-1)!;
    const isRound = last % 10 === 0;
    if (next === undefined) break;
    if (next > last && (next >= 100 || (next === 20 && last === 4) || words[end] === '十')) {
      let factor = 0;
      while (parts.length > 0 && parts.at(-1)! < next) factor += parts.pop()!;
      parts.push(factor * next);
    } else if (isRound && next < last) parts.push(next);
    else break;
  }
  return { value: parts.reduce((sum, part) => sum + part), end };
}
