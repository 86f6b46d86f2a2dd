/** Text with `<<variables>>` and `[[alternatives|to draw]]`, as a tree. */
export type Pattern = readonly Part[];
type Part = string | { variable: string } | { options: readonly Pattern[] };

const TOKEN = /(<<[\p{L}_][\p{L}\p{N}_-]*>>|\[\[(?!\[[^[])|\]\]|\||`)/u;

/** Parses one text. Brackets that hold no `|`, such as `[[1, 2]]`, are plain text. */
export function parsePattern(source: string): Pattern {
  return parse(source, false)[0] ?? [];
}

/** Parses the `a | b | c` of a list. A `|` inside a code span is plain text. */
export function parseList(source: string): Pattern[] {
  return parse(source, true);
}

/** The variables that a pattern names itself, without those inside their values. */
export function variablesOf(pattern: Pattern): string[] {
  return pattern.flatMap((part) => {
    if (typeof part === 'string') return [];
    return 'variable' in part ? [part.variable] : part.options.flatMap(variablesOf);
  });
}

function parse(source: string, isList: boolean): Pattern[] {
  const outer: { options: Part[][]; inCode: boolean }[] = [];
  let options: Part[][] = [[]];
  let inCode = false;
  for (const token of source.split(TOKEN)) {
    if (token === '[[') {
      outer.push({ options, inCode });
      options = [[]];
      inCode = false;
    } else if (token === ']]' && outer.length > 0) {
      const inner = options;
      ({ options, inCode } = outer.pop() as (typeof outer)[number]);
      options.at(-1)?.push(...(inner.length > 1 ? [{ options: inner }] : ['[[', ...inner.flat(), ']]']));
    } else if (token === '|' && !inCode && (isList || outer.length > 0)) {
      options.push([]);
    } else if (token !== '') {
      if (token === '`') inCode = !inCode;
      const isVariable = token.startsWith('<<') && TOKEN.test(token);
      options.at(-1)?.push(isVariable ? { variable: token.slice(2, -2) } : token);
    }
  }
  if (outer.length > 0 && options.length > 1) throw new Error('"[[" is never closed by "]]"');
  // An opening without alternatives is text, as in `[[1], [2] ]`.
  for (const frame of outer.reverse()) {
    frame.options.at(-1)?.push('[[', ...options.flat());
    options = frame.options;
  }
  return options;
}
