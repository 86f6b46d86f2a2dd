import { checkGrammar, variablesOf } from './check-grammar.js';
import { literalPattern, NAME, type Pattern } from './parse-pattern.js';
import type { Entry, Grammar } from './read-grammar.js';

export const MAX_PHRASES = 20_000;

/** An entry with a value for each of its variables. */
export interface Instance {
  entry: Entry;
  text: string;
  translations: Record<string, string>;
  values: Map<string, Instance>;
  /** The entry's own text, and its variations. */
  pattern: Pattern;
}

/** The core sentences: each entry of `phrases` with each combination of values. Variations stay unexpanded. */
export function expandGrammar(grammar: Grammar): Instance[] {
  checkGrammar(grammar);
  const expanded = new Map<string, Instance[]>();

  function valuesOf(name: string): Instance[] {
    if (!expanded.has(name)) expanded.set(name, expandAll(grammar.variables.get(name)!));
    return expanded.get(name)!;
  }

  function expandAll(entries: Entry[]): Instance[] {
    const byText = new Map<string, Instance>();
    for (const entry of entries) {
      const names = variablesOf(entry.text);
      if (byText.size + names.reduce((count, name) => count * valuesOf(name).length, 1) > MAX_PHRASES) {
        throw new Error(`${entry.place}: the grammar explodes: over ${MAX_PHRASES} core sentences or values`);
      }
      const parts = [literalPattern(entry.text), ...entry.variations.map(({ value }) => value)];
      const combinations = names.reduce<[string, Instance][][]>(
        (heads, name) =>
          heads.flatMap((head) =>
            valuesOf(name).map((value): [string, Instance][] => [...head, [name, value]]),
          ),
        [[]],
      );
      for (const combination of combinations) {
        const made = instance(entry, new Map(combination), { kind: 'choice', parts });
        const twin = byText.get(made.text);
        if (twin) throw new Error(`${entry.place}: "${made.text}" is also made at ${twin.entry.place}`);
        byText.set(made.text, made);
      }
    }
    return [...byText.values()];
  }
  return expandAll(grammar.phrases);
}

const MAX_TEXT_LENGTH = 2000;

function instance(entry: Entry, values: Map<string, Instance>, pattern: Pattern): Instance {
  function fill(template: string, textOf: (value: Instance) => string): string {
    const text = template.replace(NAME, (_, name) => textOf(values.get(name)!));
    if (text.length <= MAX_TEXT_LENGTH) return text;
    throw new Error(`${entry.place}: a sentence is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  const translations: Record<string, string> = {};
  for (const [language, { value: template }] of entry.translations) {
    translations[language] = fill(template, (value) => {
      const translated = value.translations[language] ?? (/\p{L}/u.test(value.text) ? undefined : value.text);
      if (translated !== undefined) return translated;
      throw new Error(
        `${value.entry.place}: "${value.text}" lacks the "${language}" translation that ${entry.place} needs`,
      );
    });
  }
  return { entry, text: fill(entry.text, ({ text }) => text), translations, values, pattern };
}
