/** The right-hand side of a rule. An optional part is a choice with an empty sequence. */
export type Pattern =
  | { kind: 'text'; text: string }
  | { kind: 'name'; name: string }
  | { kind: 'sequence' | 'choice'; parts: Pattern[] };

export const MAX_NESTING = 50;
/** Latin letters only, so that a name needs no space after it in Chinese or Japanese. */
export const NAME = /\$(\p{sc=Latin}[\p{sc=Latin}\d_]*)/gu;

const TOKEN = new RegExp(String.raw`${NAME.source}|[()[\]|]|(?:(?!${NAME.source})[^\s()[\]|])+`, 'gu');
/** A group inside a word: "pain[s]", "(in|out)side". */
const IN_WORD = /(?<![$\p{L}\p{N}_])(\p{L}*)(?:\[([\p{L}|]+)\]|\(([\p{L}|]+)\))(\p{L}*)/gu;
const EMPTY: Pattern = { kind: 'sequence', parts: [] };

/** Parses `(a | b) [c] $name`. Throws the cause alone; the caller knows the place. */
export function parsePattern(source: string): Pattern {
  const spelled = source.replace(IN_WORD, (all, before, optional, required, after) => {
    if (!before && !after) return all;
    const middles: string[] = (required ?? `${optional}|`).split('|');
    return `(${middles.map((middle) => before + middle + after).join('|')})`;
  });
  const tokens = spelled.matchAll(TOKEN);

  function group(closer: string | undefined, depth: number): Pattern[] {
    if (depth > MAX_NESTING) throw new Error(`brackets are nested more than ${MAX_NESTING} deep`);
    const options: Pattern[][] = [[]];
    for (;;) {
      const [token, name] = tokens.next().value ?? [];
      const parts = options.at(-1)!;
      if (token === closer) break;
      if (token === undefined) throw new Error(`a closing "${closer}" is missing`);
      if (token === ')' || token === ']') throw new Error(`"${token}" closes nothing`);
      if (token === '|') options.push([]);
      else if (token === '(') parts.push({ kind: 'choice', parts: group(')', depth + 1) });
      else if (token === '[') parts.push({ kind: 'choice', parts: [...group(']', depth + 1), EMPTY] });
      else parts.push(name ? { kind: 'name', name } : { kind: 'text', text: token });
    }
    if (options.some((parts) => parts.length === 0)) {
      throw new Error('an alternative is empty; write an optional part as [words]');
    }
    return options.map((parts) => ({ kind: 'sequence', parts }));
  }
  return { kind: 'choice', parts: group(undefined, 0) };
}

/** A core sentence as a pattern: only its `$names` are special. */
export function literalPattern(text: string): Pattern {
  const parts = text
    .split(NAME)
    .map((part, i): Pattern => (i % 2 ? { kind: 'name', name: part } : { kind: 'text', text: part.trim() }));
  return { kind: 'sequence', parts };
}

export function namesIn(pattern: Pattern): string[] {
  if (pattern.kind === 'text') return [];
  return pattern.kind === 'name' ? [pattern.name] : pattern.parts.flatMap(namesIn);
}
