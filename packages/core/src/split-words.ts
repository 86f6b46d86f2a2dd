/** The unit that spans are made of: a word, an id, a URL, one Chinese character or one punctuation mark. */
export interface Word {
  text: string;
  /** Lower case, for comparing. */
  key: string;
  /** UTF-16 offsets into the source. */
  start: number;
  end: number;
  /** Whether white space stands before it. */
  spaced: boolean;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const LETTER = String.raw`(?:[a-z0-9_]|[^\P{L}${UNSPACED}\0-\x7f]|[^\P{M}\uFE0F]|[^\P{Nd}0-9])`;
const CLITIC = `['’](?:s|re|ve|ll|d|m)(?!${LETTER})`;
const URL = String.raw`(?:https?://|www\.)[^\s<>"\x60${UNSPACED}\u3000-\u303f\uff00-\uffef]*[\w/=#]`;
const PREFIX = String.raw`(?<![^\s("'\x60])(?:--?|[$€£¥#@]|[~.]{0,2}/|\.)`;
const JOINER = String.raw`(?:[-./\\@:+&=]|::|(?<=\d),(?=\d{3})|(?!${CLITIC})['’])`;
const COMPOUND = String.raw`(?:${PREFIX})?${LETTER}+(?:${JOINER}${LETTER}+)*(?:\+\+|%|\(\)|(?<=\b[cf])#)?`;
const SYMBOL = String.raw`\p{RI}{2}|\S(?:\p{M}|\p{EMod}|\u200d\S)*`;
const WORD = new RegExp(`${URL}|(?<=\\S)${CLITIC}|${COMPOUND}|${SYMBOL}`, 'giu');

export const HAN = /\p{sc=Han}/u;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

export function isPunctuation(word: string): boolean {
  return !ALPHANUMERIC.test(word);
}

/** Splits so that no span can cut an id, a number or a URL in two. */
export function splitWords(source: string): Word[] {
  const words: Word[] = [];
  let previousEnd = 0;
  WORD.lastIndex = 0;
  for (let match = WORD.exec(source); match; match = WORD.exec(source)) {
    const { 0: text, index: start } = match;
    const key = text.toLowerCase().replaceAll('’', "'");
    words.push({ text, key, start, end: start + text.length, spaced: start > previousEnd });
    previousEnd = start + text.length;
  }
  return words;
}

/** The keys of a text's words, without punctuation. */
export function wordKeys(source: string): string[] {
  return splitWords(source)
    .map((word) => word.key)
    .filter((key) => !isPunctuation(key));
}
