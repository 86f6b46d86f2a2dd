import type { Random } from 'random-js';
import { createDraw } from '../script-draw.js';
import { type Pattern, parsePattern } from '../script-pattern.js';

const parsed = new Map<string, Pattern>();

/** Draws one wording of a pattern in the script notation. The values of its variables are plain text. */
export function phrase(
  random: Random,
  source: string,
  values: Readonly<Record<string, string>> = {},
): string {
  const pattern = parsed.get(source) ?? parsePattern(source);
  parsed.set(source, pattern);
  return createDraw(
    new Map(Object.entries(values).map(([name, value]) => [name, [[value]]])),
    random,
  )(pattern);
}

/** The items of a word list that is written with `;` or line ends between them. */
export function items(list: string): string[] {
  return list.split(/\s*[;\n]\s*/).filter(Boolean);
}

/** A value that differs from the given ones in more than letter case, if a few draws find one. */
export function pickOther(random: Random, values: readonly string[], ...not: string[]): string | undefined {
  const taken = not.map((value) => value.toLowerCase());
  for (let tries = 0; tries < 8 && values.length > 0; tries++) {
    const value = random.pick(values);
    if (!taken.includes(value.toLowerCase())) return value;
  }
  return undefined;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Adds words to the end of a sentence, before a closing "please" and the final mark. */
export function append(sentence: string, words: string): string {
  return sentence.replace(/(?:,? please)?(?<!\b[ap]\. ?m(?=\.))[\s.?!]*$/i, (end) => ` ${words}${end}`);
}
