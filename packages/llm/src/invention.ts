import type { Conversation } from '@restitch/core';
import stopword from 'stopword';
import { type Word, words } from './words.js';

export type Invention = 'new number' | 'new name' | 'new words';

/** By ISO 639-1 code, which Intl makes of the package's three-letter ones. */
const FUNCTION_WORDS = new Map(
  Object.entries(stopword)
    .filter(([code]) => /^[a-z]{3}$/.test(code))
    .map(([code, list]) => [new Intl.Locale(code).language, new Set(list as string[])]),
);
/** What English questions and requests are built from, beyond the package's list. */
const ENGLISH_FRAME =
  /^(?:why|when|whose|whom|does|will|shall|may|its|she|so|please|tell|show|give|find|list|explain|describe|compare|want|need)$/;
const NUMBER =
  /\p{N}|[零二两三四五六七八九十百千万亿]|^(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|for|fif|six|seven|eigh|nine)t(?:een|y)|dozen|hundred|thousand|[mb]illion)$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** Room for "the price of" where the user said "how much". */
const SPARE_ENGLISH_WORDS = 2;
const LONGEST_ENDING = 2;
const SHORTEST_STEM = 3;

/** Names what an output holds that the conversation does not, apart from function words and word endings. */
export function invention(
  { history, text }: Conversation,
  output: string,
  language: string,
): Invention | undefined {
  const sources = [text, ...history.map((message) => message.text)];
  const said = new Set(sources.flatMap((source) => words(source).map(({ key }) => key)));
  const whole = sources.join('\n').normalize('NFKC');
  const outputWords = words(output);
  // Where no spaces mark the words, the same characters split differently in another sentence.
  const fresh = outputWords.filter(
    ({ key }) => !said.has(key) && !(UNSPACED.test(key) && whole.includes(key)),
  );
  if (fresh.some(({ key }) => NUMBER.test(key))) return 'new number';

  const english = language === 'en';
  const isName = ({ capital, opensSentence }: Word): boolean => capital && !opensSentence;
  const isFunctionWord = (word: Word): boolean =>
    !isName(word) &&
    (FUNCTION_WORDS.get(language)?.has(word.key) || (english && ENGLISH_FRAME.test(word.key)));
  // English names take no endings: "Julian" is not "Julia".
  const isInflected = (word: Word): boolean =>
    !(english && word.capital) && [...said].some((key) => sharesStem(key, word.key));
  const unexplained = fresh.filter((word) => !isFunctionWord(word) && !isInflected(word));
  if (unexplained.some(({ capital }) => capital)) return 'new name';

  // Only capitals tell a harmless word from a name, so a text without them gets no room.
  const room = english && outputWords.some(({ capital }) => capital) ? SPARE_ENGLISH_WORDS : 0;
  return unexplained.length > room ? 'new words' : undefined;
}

function sharesStem(a: string, b: string): boolean {
  const stem = Math.max(SHORTEST_STEM, Math.max(a.length, b.length) - LONGEST_ENDING);
  return !UNSPACED.test(a) && Math.min(a.length, b.length) >= stem && a.startsWith(b.slice(0, stem));
}
