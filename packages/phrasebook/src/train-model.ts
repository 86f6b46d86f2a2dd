import type { Random } from 'random-js';
import { trainDetector } from './ellipsis-detector.js';
import { createLexicon, type Lexicon, likeliestLanguage, trimFillers } from './language/lexicon.js';
import { readMarks } from './language/read-marks.js';
import { splitWords } from './language/split-words.js';
import { WORD_LISTS, type WordLists } from './language/word-lists.js';
import { markGuard } from './mark-guard.js';
import { type Blend, type BlendSettings, trainBlend } from './matchers/blend.js';
import type { Wording } from './matchers/vectorizer.js';
import type { Model } from './model.js';
import type { NetworkSettings } from './networks/train-networks.js';
import type { Calibration } from './recipes.js';
import type { Corpus } from './sources/corpus.js';
import { valueWords } from './value-words.js';

export interface TrainSettings extends BlendSettings {
  name: string;
  language?: string;
  calibration: Calibration;
  fill: boolean;
  random: Random;
  /** Networks to score the phrases with. `weights` then serve only to tell values apart. */
  network?: NetworkSettings;
}

const wording = (text: string): Wording => ({ text, words: splitWords(text) });

export async function trainModel(corpus: Corpus, settings: TrainSettings): Promise<Model> {
  const { name, calibration, fill, encoder, random, network } = settings;
  const rows = corpus.rows.map((texts) => texts.map(wording));
  const outOfScope = corpus.outOfScope.map(wording);
  const sentences = rows.flat().map(({ words }) => words);

  const language = settings.language ?? corpus.language ?? likeliestLanguage(sentences.slice(0, 20_000));
  const words = wordLists(language, corpus.words);
  const lexicon = createLexicon(words);
  const units = unitsOf(rows, lexicon);
  const phrases = corpus.phrases.map((phrase, index) => {
    const marked = rows[index]!.map(({ words }) => ({ words, marks: readMarks(words, lexicon, units) }));
    const guard = markGuard(marked, corpus.kind === 'grammar' ? marked[0]!.marks : undefined, lexicon);
    return { ...phrase, guard, negatable: marked.some(({ marks }) => marks.negation) };
  });

  const values = corpus.values.map(({ rows }) =>
    rows.map((text) => ({ text, words: trimFillers(splitWords(text), lexicon) })),
  );
  const topics = values.map((group) =>
    valueWords(
      group.map(({ words }) => words),
      lexicon,
    ),
  );
  const wordings = exactWordings(corpus, rows, outOfScope);
  const detector = trainDetector(
    sentences,
    values.flat().map(({ words }) => words),
    lexicon,
    random,
  );
  for (const { context, text, phrase } of corpus.ellipses)
    rows[phrase]!.push({ ...wording(text), context: wording(context) });
  if (corpus.kind === 'examples') {
    // An intent's name is often its best example.
    for (const [index, { text }] of phrases.entries()) rows[index]!.push(wording(text.replaceAll('_', ' ')));
  }
  // A value alone is no sentence: "when you cough" must not pass for "Does it hurt when you cough?".
  const outside = fill || network ? outOfScope.concat(values.flat()) : outOfScope;
  const phraseBlend = await (network
    ? trainGroups([], [], { weights: {} })
    : trainGroups(rows, outside, settings));
  const networks =
    network &&
    (await import('./networks/train-networks.js')).trainNetworks(
      [...rows, outside],
      phrases,
      language ?? '',
      network,
    );
  const fragments = fill
    ? {
        sentences: await trainGroups(
          phrases.map(({ sentence }) => [wording(sentence)]),
          [],
          { weights: { tfidf: 1 } },
        ),
        values: values.length > 0 ? await trainValues(corpus, values, topics, settings) : undefined,
      }
    : undefined;
  return {
    name,
    kind: corpus.kind,
    language,
    words,
    units: [...units],
    phrases,
    wordings,
    valueWords: topics,
    detector,
    phraseBlend,
    networks,
    fragments,
    calibration,
    encoder: encoder?.name,
  };
}

/** The language's built-in lists, with the grammar's own words added. */
function wordLists(language: string | undefined, own: Partial<WordLists>): Partial<WordLists> {
  const lists: Partial<WordLists> = { ...WORD_LISTS[language?.toLowerCase().split(/[-_]/)[0] ?? ''] };
  for (const [name, words] of Object.entries(own) as [keyof WordLists, string][]) {
    lists[name] = `${words} ${lists[name] ?? ''}`;
  }
  return lists;
}

function unitsOf(rows: Wording[][], lexicon: Lexicon): Set<string> {
  const none = new Set<string>();
  return new Set(rows.flatMap(([first]) => readMarks(first!.words, lexicon, none).units));
}

/** A core sentence always means itself, even where it is also another's variation. */
function exactWordings({ kind }: Corpus, rows: Wording[][], outOfScope: Wording[]): Model['wordings'] {
  const owners = (groups: Wording[][]): Map<string, number[]> => {
    const found = new Map<string, number[]>();
    for (const [phrase, group] of groups.entries()) {
      for (const key of new Set(group.map(({ words }) => words.join(' '))))
        found.set(key, [...(found.get(key) ?? []), phrase]);
    }
    return found;
  };
  return [
    ...new Map<string, number[]>([
      ...outOfScope.map(({ words }): [string, number[]] => [words.join(' '), []]),
      ...owners(rows),
      ...owners(kind === 'grammar' ? rows.map((group) => group.slice(0, 1)) : []),
    ]),
  ];
}

function trainGroups(
  groups: Wording[][],
  outside: Wording[],
  settings: BlendSettings,
  areRivals?: (a: number, b: number) => boolean,
): Promise<Blend> {
  let row = 0;
  const number = (group: Wording[]): number[] => group.map(() => row++);
  const classes = { members: groups.map(number), outside: number(outside), areRivals };
  return trainBlend([...groups.flat(), ...outside], classes, settings);
}

/** Two variables may hold the same thing ("in your back", "to your back"); such values don't compete. */
function trainValues(
  corpus: Corpus,
  values: Wording[][],
  topics: string[][],
  settings: BlendSettings,
): Promise<Blend> {
  return trainGroups(
    values,
    [],
    { ...settings, onProgress: undefined },
    (a, b) =>
      corpus.values[a]!.variable === corpus.values[b]!.variable ||
      !topics[a]!.some((word) => topics[b]!.includes(word)),
  );
}
