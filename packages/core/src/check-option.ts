import { inspect } from 'node:util';

export type Rule = [expected: string, holds: (value: unknown) => boolean];

export const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];
export const BOOLEAN: Rule = ['true or false', (value) => typeof value === 'boolean'];
export const TEXT: Rule = [
  'a string that is not empty',
  (value) => typeof value === 'string' && value.trim() !== '',
];
export const FRACTION: Rule = [
  'a number from 0 to 1',
  (value) => typeof value === 'number' && value >= 0 && value <= 1,
];

export function oneOf(...choices: string[]): Rule {
  return [choices.map((choice) => `"${choice}"`).join(' or '), (value) => choices.includes(value as string)];
}

export function withMethods(expected: string, ...methods: string[]): Rule {
  return [expected, (value) => methods.every((method) => typeof Object(value)[method] === 'function')];
}

/** Rejects a value that breaks its rule, by name. */
export function checkOption(name: string, value: unknown, [expected, holds]: Rule): void {
  if (holds(value)) return;
  const Fault = typeof value === 'number' ? RangeError : TypeError;
  throw new Fault(`${name} must be ${expected}, not ${inspect(value, { depth: -1 })}`);
}

/** The same for each of `options` that is set. */
export function checkOptions(options: object, rules: Record<string, Rule>, prefix: string = ''): void {
  for (const [name, rule] of Object.entries(rules)) {
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined) checkOption(prefix + name, value, rule);
  }
}
