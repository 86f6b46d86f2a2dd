import { literalPattern, MAX_NESTING, namesIn, type Pattern } from './parse-pattern.js';
import type { Entry, Grammar, Placed } from './read-grammar.js';

/** The variables of a core sentence, a value or a translation. */
export function variablesOf(text: string): string[] {
  return [...new Set(namesIn(literalPattern(text)))];
}

/** Refuses unknown names, recursion, and a variation or translation whose variables are not its sentence's. */
export function checkGrammar({ rules, variables, phrases }: Grammar): void {
  const known = new Map<string, { variables: string[]; depth: number }>();
  const path: string[] = [];

  /** The variables that a pattern uses, itself or through rules. */
  function reach({ place, value }: Placed<Pattern>): string[] {
    return [...new Set(namesIn(value).flatMap((name) => visit(name, place)))];
  }

  function visit(name: string, place: string): string[] {
    if (path.includes(name)) {
      const cycle = [...path.slice(path.indexOf(name)), name].map((step) => `$${step}`).join(' → ');
      throw new Error(`${place}: the grammar is recursive: ${cycle}`);
    }
    if (path.length + (known.get(name)?.depth ?? 0) > MAX_NESTING) {
      throw new Error(`${place}: rules are nested more than ${MAX_NESTING} deep`);
    }
    if (!known.has(name)) {
      const rule = rules.get(name);
      const values = variables.get(name);
      if (!rule && !values) throw new Error(`${place}: $${name} is neither a rule nor a variable`);
      path.push(name);
      values?.forEach(checkEntry);
      const reached = rule ? [...new Set(rule.flatMap(reach))] : [name];
      path.pop();
      const inner = rule
        ? rule.flatMap(({ value }) => namesIn(value))
        : values!.flatMap(({ text }) => variablesOf(text));
      const depth = inner.reduce((most, used) => Math.max(most, known.get(used)!.depth + 1), 1);
      known.set(name, { variables: reached, depth });
    }
    return known.get(name)!.variables;
  }

  function checkEntry({ place, text, variations, translations }: Entry): void {
    const own = variablesOf(text);
    for (const name of own) {
      if (rules.has(name)) throw new Error(`${place}: $${name} is a rule; only variations may use rules`);
      visit(name, place);
    }
    const compare = (at: string, what: string, used: string[]): void => {
      const extra = used.find((name) => !own.includes(name));
      if (extra) throw new Error(`${at}: the ${what} uses $${extra}, which "${text}" lacks`);
      const missing = own.find((name) => !used.includes(name));
      if (missing) throw new Error(`${at}: the ${what} lacks $${missing}, which "${text}" has`);
    };
    for (const variation of variations) compare(variation.place, 'variation', reach(variation));
    for (const { place, value } of translations.values()) compare(place, 'translation', variablesOf(value));
  }

  phrases.forEach(checkEntry);
  for (const [name, [first]] of [...rules, ...variables]) visit(name, first!.place);
}
