import type { Random } from 'random-js';
import { expandGrammar, type Instance } from '../grammar/expand-grammar.js';
import { type Entry, readGrammar } from '../grammar/read-grammar.js';
import { sharedVariations } from '../grammar/shared-variations.js';
import { underSample } from '../grammar/under-sample.js';
import { variationAt, type WordGraph, wordGraphs } from '../grammar/word-graph.js';
import { numbering } from '../numbering.js';
import type { Corpus, EllipsisRow, Frame, Phrase } from './corpus.js';
import { readText } from './read-text.js';

export interface Sampling {
  underSampling: boolean;
  ellipsisCorpus: boolean;
  random: Random;
}

const MAX_ROWS = 400_000;
/** Without under-sampling, the variations are thinned evenly to about this many. */
const UNSAMPLED_ROWS = 20_000;
const ELLIPSES_PER_VALUE = 3;

/** Training rows from a YAML grammar. */
export async function grammarCorpus(file: string, sampling: Sampling): Promise<Corpus> {
  const { random } = sampling;
  const grammar = readGrammar(await readText(file), file);
  const instances = expandGrammar(grammar);
  const graphOf = wordGraphs(grammar.rules);
  const graphs = instances.map(graphOf);
  const variations = graphs.reduce((sum, { start }) => sum + start.paths, 0);

  const values: Corpus['values'] = [];
  const instanceId = numbering<Instance>();
  function valueId([variable, value]: [string, Instance]): number {
    values[instanceId(value)] ??= {
      variable,
      rows: [...new Set([value.text, ...underSample(graphOf(value), random)])],
    };
    return instanceId(value);
  }
  const entryId = numbering<Entry>();
  const templateId = numbering<string>();
  const frame = ({ entries, slots }: Parts): Frame => ({
    template: templateId(entries.map(entryId).join()),
    values: slots.map(valueId),
  });
  const phrases = instances.map((instance): Phrase => {
    const { entry, text, translations, values } = instance;
    const inner = innermost(instance);
    const frames = [
      frame({ entries: [entry], slots: [...values] }),
      ...(inner.entries.length > 1 ? [frame(inner)] : []),
    ];
    return { text, translations, sentence: text, frames };
  });

  let rowCount = 0;
  const rows = graphs.map((graph, index) => {
    const { text, entry } = instances[index]!;
    const sample = sampling.underSampling
      ? underSample(graph, random)
      : thin(graph, UNSAMPLED_ROWS / variations, random);
    rowCount += sample.length;
    if (rowCount > MAX_ROWS)
      throw new Error(`${entry.place}: the grammar explodes: over ${MAX_ROWS} training rows`);
    return [text, ...sample];
  });

  return {
    kind: 'grammar',
    language: grammar.language,
    words: grammar.words,
    phrases,
    rows,
    outOfScope: [],
    values,
    ellipses: sampling.ellipsisCorpus ? ellipsisRows(phrases, values, random) : [],
    variations,
    shared: sharedVariations(graphs, file).map(({ text, phrases }) => ({
      text,
      phrases: phrases.map((index) => ({
        text: instances[index]!.text,
        place: instances[index]!.entry.place,
      })),
    })),
  };
}

interface Parts {
  entries: Entry[];
  slots: [variable: string, value: Instance][];
}

/** The entries that have variables, from the sentence inwards, and the values that have none. */
function innermost({ entry, values }: Instance): Parts {
  const inner = [...values].map(
    (slot): Parts => (slot[1].values.size > 0 ? innermost(slot[1]) : { entries: [], slots: [slot] }),
  );
  return {
    entries: [entry, ...inner.flatMap(({ entries }) => entries)],
    slots: inner.flatMap(({ slots }) => slots),
  };
}

/** A random `share` of the variations, one from each equal stretch of them. */
function thin(graph: WordGraph, share: number, random: Random): string[] {
  const { paths } = graph.start;
  const count = Math.min(paths, Math.ceil(paths * share));
  const bound = (i: number): number => Math.floor((i * paths) / count);
  return Array.from({ length: count }, (_, i) =>
    variationAt(graph, random.integer(bound(i), bound(i + 1) - 1)),
  );
}

/** Each value alone, after a core sentence that differs only in that value (section 5.3 of the paper). */
function ellipsisRows(phrases: Phrase[], values: Corpus['values'], random: Random): EllipsisRow[] {
  const families = new Map<string, { phrase: number; value: number }[]>();
  for (const [phrase, { frames }] of phrases.entries()) {
    const { template, values } = frames[0]!;
    for (const [slot, value] of values.entries()) {
      const key = `${template} ${values.with(slot, -1)}`;
      if (!families.has(key)) families.set(key, []);
      families.get(key)!.push({ phrase, value });
    }
  }
  return [...families.values()].flatMap((family) =>
    family.flatMap(({ phrase, value }, at) =>
      Array.from({ length: family.length > 1 ? ELLIPSES_PER_VALUE : 0 }, () => {
        const other = family[(at + random.integer(1, family.length - 1)) % family.length]!;
        return { context: phrases[other.phrase]!.sentence, text: random.pick(values[value]!.rows), phrase };
      }),
    ),
  );
}
