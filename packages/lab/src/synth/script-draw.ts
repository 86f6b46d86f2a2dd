import type { Random } from 'random-js';
import type { Pattern } from './script-pattern.js';

export type Lists = ReadonlyMap<string, readonly Pattern[]>;

/** Marks where a draw came out empty, so that the space around it can close up. */
const GAP = '\uE000';

/** The list that a variable draws from: its own, or `city` for `city2`. */
export function listNameOf(variable: string, lists: Lists): string {
  return lists.has(variable) ? variable : variable.replace(/\d$/, '');
}

/** One draw of a conversation: a variable keeps its value across all the patterns it fills. */
export function createDraw(lists: Lists, random: Random): (pattern: Pattern) => string {
  const values = new Map<string, string>();
  const taken = new Map<string, Set<Pattern>>();

  function valueOfVariable(variable: string): string {
    const known = values.get(variable);
    if (known !== undefined) return known;
    const name = listNameOf(variable, lists);
    const list = lists.get(name);
    if (!list) throw new Error(`<<${variable}>> has no list`);
    const used = taken.get(name) ?? new Set();
    const free = used.size === 0 ? list : list.filter((option) => !used.has(option));
    if (free.length === 0) throw new Error(`<<${name}>> has too few values for <<${variable}>>`);
    const option = random.pick(free);
    taken.set(name, used.add(option));
    const value = fill(option).trim() || GAP;
    values.set(variable, value);
    return value;
  }

  function fill(pattern: Pattern): string {
    return pattern
      .map((part) => {
        if (typeof part === 'string') return part;
        if ('variable' in part) return valueOfVariable(part.variable);
        return fill(random.pick(part.options)) || GAP;
      })
      .join('');
  }

  return (pattern) =>
    fill(pattern)
      .replace(/ *\uE000[\uE000 ]*(?=[,.?!](?:\s|$))/g, '')
      .replace(/ *\uE000[\uE000 ]*/g, (gap) => (gap.includes(' ') ? ' ' : ''))
      .replace(/(?<=\S) {2}(?=\S)/g, ' ')
      .trim();
}
