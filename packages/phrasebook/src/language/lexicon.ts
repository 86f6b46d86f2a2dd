import { splitWords } from './split-words.js';
import { WORD_LISTS, type WordLists } from './word-lists.js';

const CLASSES = ['clause', 'prepositions', 'determiners', 'questions'] as const;
export type WordClass = (typeof CLASSES)[number] | 'number' | 'content';

/** A language's word lists, ready to look up words as `splitWords` gives them. */
export interface Lexicon {
  sides: Map<string, 'left' | 'right'>;
  negation: Set<string>;
  one: Set<string>;
  idioms: string[][];
  fillers: string[][];
  numberOf(word: string): number | undefined;
  classOf(word: string): WordClass;
}

const entries = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

export function createLexicon(lists: Partial<WordLists>): Lexicon {
  const words = (name: keyof WordLists): string[] => splitWords(lists[name] ?? '');
  const sequences = (name: keyof WordLists): string[][] =>
    entries(lists[name])
      .map(splitWords)
      .filter((sequence) => sequence.length > 0)
      .sort((a, b) => b.length - a.length);

  const numbers = new Map<string, number>();
  let last = -1;
  for (const entry of entries(lists.numbers)) {
    const [word = '', value] = entry.split('=');
    last = value ? Number(value) : last + 1;
    numbers.set(splitWords(word).join(' '), last);
  }
  const classes = new Map<string, WordClass>(
    CLASSES.toReversed().flatMap((name) => words(name).map((word) => [word, name] as const)),
  );
  const numberOf = (word: string): number | undefined =>
    /^\d/.test(word)
      ? Number.parseFloat(word.replace(/,(?=\d{3}\b)/g, '').replace(',', '.'))
      : numbers.get(word);
  return {
    sides: new Map((['left', 'right'] as const).flatMap((side) => words(side).map((word) => [word, side]))),
    negation: new Set(words('negation')),
    one: new Set(words('one')),
    idioms: sequences('idioms'),
    fillers: sequences('fillers'),
    numberOf,
    classOf: (word) => classes.get(word) ?? (numberOf(word) === undefined ? 'content' : 'number'),
  };
}

/** The built-in language whose function words make up most of some sentences, if any makes up a tenth. */
export function likeliestLanguage(sentences: string[][]): string | undefined {
  const words = sentences.flat();
  let best: string | undefined;
  let most = words.length / 10;
  for (const [language, lists] of Object.entries(WORD_LISTS)) {
    const known = new Set(CLASSES.flatMap((name) => splitWords(lists[name])));
    const count = words.filter((word) => known.has(word)).length;
    if (count > most) [best, most] = [language, count];
  }
  return best;
}

/** The length of the longest of `sequences` that stands in `words` at `at`, or 0. */
export function sequenceAt(sequences: string[][], words: string[], at: number): number {
  for (const sequence of sequences) {
    if (sequence[0] === words[at] && sequence.every((word, i) => words[at + i] === word))
      return sequence.length;
  }
  return 0;
}

/** A turn without the fillers at its ends, unless they are all that it has. */
export function trimFillers(words: string[], { fillers }: Lexicon): string[] {
  let rest = words;
  for (;;) {
    const head = sequenceAt(fillers, rest, 0);
    const tail = fillers.find((filler) => sequenceAt([filler], rest, rest.length - filler.length))?.length;
    const shorter = head ? rest.slice(head) : rest.slice(0, rest.length - (tail ?? 0));
    if (shorter.length === 0 || shorter.length === rest.length) return rest;
    rest = shorter;
  }
}
