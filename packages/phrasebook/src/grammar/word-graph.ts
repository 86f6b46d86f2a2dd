import { splitWords } from '../language/split-words.js';
import type { Instance } from './expand-grammar.js';
import type { Pattern } from './parse-pattern.js';
import type { Grammar } from './read-grammar.js';

/** One place of a word in a pattern. */
export interface WordNode {
  /** Unique in the grammar. */
  id: number;
  /** Empty at the start and at the end. */
  word: string;
  /** The text as written, on the first of its words. */
  written: string;
  /** Empty at the end. */
  next: WordNode[];
  /** The ways from here to the end. */
  paths: number;
}

/** All variations of one sentence, unexpanded: each path from `start` to the end is one (Glushkov's automaton). */
export interface WordGraph {
  start: WordNode;
  /** Each node stands after all that may follow it. */
  nodes: WordNode[];
}

const MAX_VARIATIONS = 1e9;
/** Pattern parts, words and links between them, with rules written out. */
const MAX_SENTENCE_SIZE = 50_000;
const MAX_GRAMMAR_SIZE = 12_000_000;

/** Returns a function that makes the graph of a core sentence or a value, and refuses one that explodes. */
export function wordGraphs(rules: Grammar['rules']): (instance: Instance) => WordGraph {
  const wordsOf = new Map<string, string[]>();
  let lastId = 0;
  let grammarSize = 0;

  return (root) => {
    const nodes: WordNode[] = [];
    let size = 0;

    function refuse(cause: string): never {
      throw new Error(`${root.entry.place}: the grammar explodes at "${root.text}": ${cause}`);
    }

    function grow(by: number): void {
      size += by;
      grammarSize += by;
      if (size > MAX_SENTENCE_SIZE)
        refuse(`its variations hold over ${MAX_SENTENCE_SIZE} words and word pairs`);
      if (grammarSize > MAX_GRAMMAR_SIZE)
        refuse(`all variations hold over ${MAX_GRAMMAR_SIZE} words and word pairs`);
    }

    function add(word: string, written: string, next: WordNode[]): WordNode {
      grow(next.length);
      const paths = next.reduce((sum, node) => sum + node.paths, 0) || 1;
      if (paths > MAX_VARIATIONS) refuse('it has over a billion variations');
      nodes.push({ id: lastId++, word, written, next, paths });
      return nodes.at(-1)!;
    }

    /** The nodes that may come first when `pattern` stands before `next`. */
    function link(pattern: Pattern, values: Instance['values'], next: WordNode[]): WordNode[] {
      grow(1);
      const anyOf = (parts: Pattern[]): WordNode[] => [
        ...new Set(parts.flatMap((part) => link(part, values, next))),
      ];
      switch (pattern.kind) {
        case 'text': {
          const { text } = pattern;
          if (!wordsOf.has(text)) wordsOf.set(text, splitWords(text));
          return wordsOf.get(text)!.reduceRight((after, word, i) => [add(word, i ? '' : text, after)], next);
        }
        case 'sequence':
          return pattern.parts.reduceRight((after, part) => link(part, values, after), next);
        case 'choice':
          return anyOf(pattern.parts);
        case 'name': {
          const value = values.get(pattern.name);
          return value
            ? link(value.pattern, value.values, next)
            : anyOf(rules.get(pattern.name)!.map((rule) => rule.value));
        }
      }
    }

    const end = add('', '', []);
    const start = add('', '', link(root.pattern, root.values, [end]));
    if (start.next.includes(end))
      throw new Error(`${root.entry.place}: a variation of "${root.text}" can be without words`);
    return { start, nodes };
  };
}

export function pathText(path: WordNode[]): string {
  return path.flatMap(({ written }) => written || []).join(' ');
}

/** Variation number `index`, from 0 to `start.paths - 1`, without making any other. */
export function variationAt({ start }: WordGraph, index: number): string {
  const path: WordNode[] = [];
  let rest = index;
  for (let node = start; node.next.length > 0; path.push(node)) {
    let branch = 0;
    while (rest >= node.next[branch]!.paths) rest -= node.next[branch++]!.paths;
    node = node.next[branch]!;
  }
  return pathText(path);
}
