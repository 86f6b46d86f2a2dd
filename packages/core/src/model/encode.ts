import { HAN, isPunctuation } from '../split-words.js';
import type { Vocabulary } from './vocabulary.js';
import type { Window, WindowWord } from './window.js';

/** The graph's inputs. */
export interface Encoded {
  /** For each token: its id, the id of the Chinese word that it is part of (or 0), then its features. */
  tokens: number[];
  /** For each word: the positions of its first and last token. */
  words: number[];
}

/** Each feature has its own range of rows in one embedding table, whose row 0 means "none". */
const SIZES = { speaker: 24, match: 3, repeats: 3, shape: 6, mark: 5, item: 18, opens: 4 };
const OFFSETS = Object.values(SIZES).map((_, at, sizes) => sizes.slice(0, at).reduce((a, b) => a + b, 1));
export const TOKEN_WIDTH = 2 + OFFSETS.length;
export const FEATURE_ROWS = Object.values(SIZES).reduce((a, b) => a + b, 1);

/** Items count from 1 to 8, and the last of a list from 10 to 17. */
const CHOSEN_ITEM = 9;
const LONGEST_GROUP = 5;

/** `[CLS] turn [SEP] newest message [SEP] older message [SEP] …` */
export function encode(
  { words, turnLength, history, items, chosen }: Window,
  vocabulary: Vocabulary,
): Encoded {
  const tokens: number[] = [];
  const places: number[] = [];
  const push = (id: number, group: number, features: number[]): void => {
    tokens.push(id, group);
    for (let at = 0; at < OFFSETS.length; at++) {
      tokens.push(at < features.length ? (OFFSETS[at] as number) + (features[at] as number) : 0);
    }
  };

  const pairs = words.map((word, at) =>
    words[at + 1]?.block === word.block ? `${word.key} ${words[at + 1]?.key}` : '',
  );
  const side = (start: number, end?: number): Set<string> =>
    new Set([...words.slice(start, end).map((word) => word.key), ...pairs.slice(start, end).filter(Boolean)]);
  const [inTurn, inHistory] = [side(0, turnLength), side(turnLength)];
  const mentions = countMessages(words, turnLength);

  push(vocabulary.id('[CLS]'), 0, [0]);
  let group = { id: 0, start: 0, end: 0 };
  for (const [at, word] of words.entries()) {
    const { key, message, item } = word;
    const other = at < turnLength ? inHistory : inTurn;
    const paired = other.has(pairs[at] ?? '') || other.has(pairs[at - 1] ?? '');
    const distance = message === 0 && history.length > 4 ? 11 : Math.min(history.length - message, 10);
    const speaker = message < 0 ? 0 : 2 * distance + Number(history[message]?.role === 'bot');
    if (at >= group.end) group = findGroup(words, at, vocabulary);
    const features = [
      speaker,
      paired ? 2 : Number(other.has(key) && !isPunctuation(key)),
      Math.min(Math.max((mentions.get(key) ?? 0) - 1, 0), 2),
      shape(word.text),
      word.mark,
      chosen.includes(item) ? CHOSEN_ITEM : Math.min(item, 8) + (item > 0 && item === items ? 9 : 0),
      words[at - 1]?.block !== word.block ? 3 : at === group.start ? 2 : 1,
    ];
    const pieces = vocabulary.pieces(key);
    places.push(tokens.length / TOKEN_WIDTH, tokens.length / TOKEN_WIDTH + pieces.length - 1);
    for (const id of pieces) {
      push(id, group.id, features);
      features[OFFSETS.length - 1] = 0;
    }
    if (words[at + 1]?.message !== message) push(vocabulary.id('[SEP]'), 0, [speaker]);
  }
  return { tokens, words: places };
}

/** In how many history messages each word stands. */
function countMessages(words: WindowWord[], turnLength: number): Map<string, number> {
  const counts = new Map<string, number>();
  const seenIn = new Map<string, number>();
  for (const { key, message } of words.slice(turnLength)) {
    if (seenIn.get(key) !== message) counts.set(key, (counts.get(key) ?? 0) + 1);
    seenIn.set(key, message);
  }
  return counts;
}

/** Spans need Chinese by the character, but the encoder knows it by the word: the longest that starts here. */
function findGroup(
  words: WindowWord[],
  start: number,
  vocabulary: Vocabulary,
): { id: number; start: number; end: number } {
  const group = { id: 0, start, end: start + 1 };
  let text = '';
  for (let at = start; at < start + LONGEST_GROUP; at++) {
    const word = words[at];
    if (!word || word.block !== words[start]?.block || !HAN.test(word.key)) break;
    text += word.key;
    const id = at > start ? vocabulary.id(text) : 0;
    if (id) Object.assign(group, { id, end: at + 1 });
  }
  return group;
}

function shape(text: string): number {
  if (/^https?:|[_@/\\]|\w\.[a-z]/i.test(text) && text.length > 2) return 5;
  if (/\d/.test(text)) return /\p{L}/u.test(text) ? 4 : 3;
  if (/^.+\p{Lu}/u.test(text)) return 2;
  return Number(/^\p{Lu}/u.test(text));
}
