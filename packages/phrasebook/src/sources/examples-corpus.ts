import { MAX_PHRASES } from '../grammar/expand-grammar.js';
import { splitWords } from '../language/split-words.js';
import type { Corpus, Phrase, SharedVariation } from './corpus.js';
import type { Example } from './read-examples.js';

/** Training rows from examples: each intent is a phrase. */
export function examplesCorpus(examples: Example[], file: string): Corpus {
  const intents = new Map<string, { phrase: Phrase; rows: string[] }>();
  const wordings = new Map<string, SharedVariation>();
  const outOfScope: string[] = [];
  for (const { place, text, intent, translations = {} } of examples) {
    if (!text.trim()) throw new Error(`${place}: "text" is empty`);
    if (intent === null) {
      outOfScope.push(text);
      continue;
    }
    if (!intents.has(intent)) {
      if (intents.size === MAX_PHRASES) throw new Error(`${place}: over ${MAX_PHRASES} intents`);
      const phrase = { text: intent, translations: {}, sentence: text, frames: [] };
      intents.set(intent, { phrase, rows: [] });
    }
    const { phrase, rows } = intents.get(intent)!;
    rows.push(text);
    for (const [language, translation] of Object.entries(translations)) {
      phrase.translations[language] ??= translation;
      if (phrase.translations[language] !== translation) {
        throw new Error(`${place}: "${intent}" already has another "${language}" translation`);
      }
    }
    const key = splitWords(text).join(' ');
    const wording = wordings.get(key) ?? { text, phrases: [] };
    if (!wording.phrases.some((owner) => owner.text === intent))
      wording.phrases.push({ text: intent, place });
    wordings.set(key, wording);
  }
  if (intents.size === 0) throw new Error(`${file}:1: no example has an intent`);
  return {
    kind: 'examples',
    words: {},
    phrases: [...intents.values()].map(({ phrase }) => phrase),
    rows: [...intents.values()].map(({ rows }) => rows),
    outOfScope,
    values: [],
    ellipses: [],
    variations: examples.length - outOfScope.length,
    shared: [...wordings.values()].filter(({ phrases }) => phrases.length > 1),
  };
}
