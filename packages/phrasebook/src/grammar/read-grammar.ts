import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { WORD_LISTS, type WordLists } from '../language/word-lists.js';
import { NAME, type Pattern, parsePattern } from './parse-pattern.js';

/** Something written at `place`, which is `file:line`. */
export interface Placed<T> {
  place: string;
  value: T;
}

/** A core sentence, or a value of a variable. Its text and translations may hold `$variables`. */
export interface Entry {
  place: string;
  text: string;
  variations: Placed<Pattern>[];
  translations: Map<string, Placed<string>>;
}

export interface Grammar {
  language?: string;
  words: Partial<WordLists>;
  rules: Map<string, Placed<Pattern>[]>;
  variables: Map<string, Entry[]>;
  phrases: Entry[];
}

const SECTIONS = ['language', 'words', 'rules', 'variables', 'phrases'];
const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[A-Za-z0-9]+)*$/;
const WHOLE_NAME = new RegExp(`^${NAME.source}$`, 'u');
const QUOTE_HINT = 'a line that starts with "[" or holds ": " needs quotes, or a "|" block';

/** Reads the YAML of a grammar. Errors name the file, the line and the cause. */
export function readGrammar(source: string, file: string): Grammar {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  const placeAt = (offset: number, linesBelow = 0): string =>
    `${file}:${lineCounter.linePos(offset).line + linesBelow}`;
  const placeOf = (node: unknown): string => placeAt((node as Node | null)?.range?.[0] ?? 0);
  const [error] = document.errors;
  if (error) throw new Error(`${placeAt(error.pos[0])}: ${error.message} (${QUOTE_HINT})`);

  function fail(node: unknown, cause: string): never {
    throw new Error(
      `${placeOf(node)}: ${isAlias(node) ? 'write a named rule in place of a YAML alias' : cause}`,
    );
  }
  const isBlank = (node: unknown): boolean => !node || (isScalar(node) && !String(node.value).trim());

  function text(node: unknown): string {
    if (!isScalar(node) || isBlank(node)) fail(node, `expected text (${QUOTE_HINT})`);
    return String(node.value).trim();
  }

  function pairs(node: unknown, what: string): { key: string; keyNode: unknown; value: unknown }[] {
    if (isBlank(node)) return [];
    if (!isMap(node)) fail(node, `expected ${what}`);
    const seen = new Set<string>();
    return node.items.map(({ key: keyNode, value }) => {
      const key = text(keyNode);
      if (seen.has(key)) fail(keyNode, `"${key}" stands twice`);
      seen.add(key);
      return { key, keyNode, value };
    });
  }

  /** One pattern, a list of them, or a block with one a line. */
  function patterns(node: unknown): Placed<Pattern>[] {
    if (isSeq(node) && node.flow) fail(node, `YAML reads this as a list (${QUOTE_HINT})`);
    if (isSeq(node)) return node.items.flatMap(patterns);
    if (!isScalar(node) || isBlank(node)) fail(node, `expected a pattern (${QUOTE_HINT})`);
    return String(node.value)
      .split('\n')
      .flatMap((line, i) => {
        const place = placeAt(node.range?.[0] ?? 0, node.type === 'BLOCK_LITERAL' ? i + 1 : 0);
        try {
          return line.trim() ? [{ place, value: parsePattern(line) }] : [];
        } catch (cause) {
          throw new Error(`${place}: ${(cause as Error).message}`, { cause });
        }
      });
  }

  function entry(keyNode: unknown, body?: unknown): Entry {
    const made: Entry = {
      place: placeOf(keyNode),
      text: text(keyNode),
      variations: [],
      translations: new Map(),
    };
    if (!isMap(body)) return { ...made, variations: isBlank(body) ? [] : patterns(body) };
    for (const { key, keyNode, value } of pairs(body, '"say" and translations')) {
      if (key === 'say') made.variations = patterns(value);
      else if (LANGUAGE_TAG.test(key))
        made.translations.set(key, { place: placeOf(value), value: text(value) });
      else fail(keyNode, `unknown key "${key}": expected "say" or a language code such as "en"`);
    }
    return made;
  }

  function entries(node: unknown): Entry[] {
    if (isSeq(node)) return node.items.flatMap((item) => (isMap(item) ? entries(item) : entry(item)));
    return pairs(node, 'a list, or a mapping from text to its variations').map(({ keyNode, value }) =>
      entry(keyNode, value),
    );
  }

  const grammar: Grammar = { words: {}, rules: new Map(), variables: new Map(), phrases: [] };
  for (const section of pairs(document.contents, `a mapping with ${SECTIONS.join(', ')}`)) {
    if (section.key === 'language') grammar.language = text(section.value);
    else if (section.key === 'phrases') grammar.phrases = entries(section.value);
    else if (section.key === 'words') {
      for (const { key, keyNode, value } of pairs(section.value, 'word lists')) {
        const names = Object.keys(WORD_LISTS.en!);
        if (!names.includes(key)) fail(keyNode, `unknown word list "${key}": expected ${names.join(', ')}`);
        grammar.words[key as keyof WordLists] = isSeq(value) ? value.items.map(text).join(' ') : text(value);
      }
    } else if (section.key === 'rules' || section.key === 'variables') {
      for (const { key, keyNode, value } of pairs(section.value, 'a mapping of names')) {
        if (!WHOLE_NAME.test(`$${key}`))
          fail(keyNode, `"${key}" is no name: use Latin letters, digits and "_"`);
        if (grammar.rules.has(key) || grammar.variables.has(key)) fail(keyNode, `$${key} is defined twice`);
        if (isBlank(value) || (isSeq(value) && value.items.length === 0)) fail(keyNode, `$${key} is empty`);
        if (section.key === 'rules') grammar.rules.set(key, patterns(value));
        else grammar.variables.set(key, entries(value));
      }
    } else fail(section.keyNode, `unknown key "${section.key}": expected ${SECTIONS.join(', ')}`);
  }
  if (grammar.phrases.length === 0) fail(document.contents, 'the grammar has no "phrases"');
  return grammar;
}
