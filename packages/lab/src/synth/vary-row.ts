import type { Message } from '@restitch/core';
import type { Random } from 'random-js';
import type { Row } from '../rows/row.js';

const PRONOUN = /\b(?:it|its|he|him|his|she|her|they|them|their|that|those|there|one)\b|[它他她这那]/i;

/** Puts an unrelated exchange before the history, unless it could give a stray pronoun a referent. */
export function withDistractor(row: Row, exchange: readonly Message[]): Row {
  const isBare = row.history.every(({ text }) => text.length < 50);
  if (row.restored === row.text && isBare && PRONOUN.test(row.text)) return row;
  return { ...row, history: [...exchange, ...row.history] };
}

/** Mistypes one word that the history lacks, in the turn and its label alike. */
export function withTypo(row: Row, random: Random): Row {
  const history = row.history.map(({ text }) => text.toLowerCase()).join(' ');
  const words = (row.text.match(/(?<!\S)[a-z]{5,}(?=[\s,?!]|\.?$)/g) ?? []).filter(
    (word) => !history.includes(word),
  );
  if (words.length === 0) return row;
  const word = random.pick(words);
  const at = random.integer(1, word.length - 2);
  const [first, second] = [word.charAt(at), word.charAt(at + 1)];
  const typo =
    word.slice(0, at) + random.pick([second + first, second, first + first + second]) + word.slice(at + 2);
  const mistype = (text: string): string => text.replace(new RegExp(`\\b${word}\\b`, 'g'), typo);
  return { ...row, text: mistype(row.text), restored: mistype(row.restored) };
}
