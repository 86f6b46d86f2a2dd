import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Trainer } from '@restitch/lab/papers/fit';
import { type Pair, SEQ2SEQ_FILES, Seq2Seq, type Tokens } from '@restitch/lab/papers/seq2seq/seq2seq';
import { type Seq2SeqRecipe, trainSeq2Seq } from '@restitch/lab/papers/seq2seq/train-seq2seq';
import { MersenneTwister19937, Random } from 'random-js';
import { splitWords } from '../language/split-words.js';
import type { Wording } from '../matchers/vectorizer.js';
import type { Phrase } from '../sources/corpus.js';
import type { TranslatorModel } from './networks.js';

export interface Translator {
  /** The log probability of each phrase; -Infinity beyond the N-best list. */
  translate(wording: Wording): Promise<Float64Array>;
  close(): Promise<void>;
}

/** The words that may come next; `undefined` is the end. */
type Trie = Map<string | undefined, Trie>;

// No word has these shapes.
const [UNSEEN, JOINT, NONE] = ['?', '+', '-'];
const MAX_WORDS = 64;
const BEAM = 8;
/** The shares of words that are hidden in a row's second copy, and in one that stands for a foreign turn. */
const [BLURRED, FOREIGN] = [0.15, 0.75];
const FOREIGN_ROWS = 0.1;

function sourceOf({ words, context }: Wording): string[] {
  return [...(context ? [...context.words, JOINT] : []), ...words].slice(-MAX_WORDS);
}

function targetsOf(phrases: readonly Phrase[]): string[][] {
  return [...phrases.map(({ text }) => splitWords(text).slice(0, MAX_WORDS)), [NONE]];
}

/** Learns to translate each wording to its phrase. */
export function trainTranslator(
  rows: readonly (readonly [Wording, number])[],
  phrases: readonly Phrase[],
  trainer: Trainer,
  recipe: Partial<Seq2SeqRecipe>,
): TranslatorModel {
  const random = new Random(MersenneTwister19937.seed(1));
  const targets = targetsOf(phrases);
  const hide = (source: Tokens, share: number): Tokens =>
    source.map((word) => (word !== JOINT && random.bool(share) ? UNSEEN : word));
  // People use words that the source lacks, which the network must neither trip over nor guess from.
  const pairs = rows.flatMap(([wording, label]): Pair[] => {
    const [source, target] = [sourceOf(wording), targets[label]!];
    const foreign: Pair[] = random.bool(FOREIGN_ROWS) ? [[hide(source, FOREIGN), [NONE]]] : [];
    return [[source, target], [hide(source, BLURRED), target], ...foreign];
  });
  const out = join(trainer.work, 'trained');
  trainSeq2Seq(pairs, out, trainer, { ...recipe, vocabulary: Number.MAX_SAFE_INTEGER });
  return {
    words: [...new Set(pairs.flatMap(([source]) => source))],
    files: Object.fromEntries(
      SEQ2SEQ_FILES.map((file) => [file, new Uint8Array(readFileSync(join(out, file)))]),
    ),
  };
}

/** The search may only spell a phrase, so that no translation is wasted on a sentence that nobody approved. */
export async function loadTranslator(
  { words, files }: TranslatorModel,
  phrases: readonly Phrase[],
): Promise<Translator> {
  const network = await Seq2Seq.load((file) => files[file]!);
  const known = new Set(words);
  const targets = targetsOf(phrases);
  const owners = Map.groupBy(phrases.keys(), (index) => targets[index]!.join(' '));
  const root: Trie = new Map();
  for (const target of targets) {
    [...target, undefined].reduce((node, word) => node.getOrInsert(word, new Map()), root);
  }
  return {
    async translate(wording: Wording): Promise<Float64Array> {
      const source = sourceOf(wording).map((word) => (known.has(word) ? word : UNSEEN));
      const list = await network.search(source, {
        beam: BEAM,
        maxLength: MAX_WORDS,
        allows: (start, next) => start.reduce((node, word) => node.get(word)!, root).has(next),
      });
      const scores = new Float64Array(phrases.length).fill(-Infinity);
      for (const { tokens, logProbability } of list) {
        for (const index of owners.get(tokens.join(' ')) ?? []) scores[index] = logProbability;
      }
      return scores;
    },
    close: () => network.close(),
  };
}
