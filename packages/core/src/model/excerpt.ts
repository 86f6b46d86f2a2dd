import { HAN } from '../split-words.js';
import { type Block, Mark, type MarkedWord } from './read-message.js';

interface Sentence extends Block {
  worth: number;
}

const SENTENCE_END = /^[.!?。！？]$/;
const QUESTION = /^[?？]$/;
/** Less than this of a sentence says nothing. */
const SHORTEST_CUT = 4;

/**
 * At most `limit` words of a message, in their order: the heads of list items, the opening, the closing
 * question, and sentences with marked words or with words of the turn.
 */
export function excerpt(blocks: Block[], limit: number, turnKeys: ReadonlySet<string>): Block[] {
  if (blocks.reduce((sum, block) => sum + block.words.length, 0) <= limit) return blocks;

  const sentences = blocks.flatMap(splitSentences);
  const items = sentences.filter((sentence) => sentence.item > 0).length;
  const headLength = Math.max(3, Math.floor((0.7 * limit) / Math.max(items, 4)));
  const sentenceLength = items > 0 ? Math.ceil(limit / 4) : Math.max(Math.ceil(0.6 * limit), 20);
  for (const [index, sentence] of sentences.entries()) {
    const { words, item } = sentence;
    const shared = words.filter(({ key }) => turnKeys.has(key) && (key.length > 3 || HAN.test(key))).length;
    sentence.worth =
      (item > 0 ? 5 : 0) +
      (index === 0 ? 4 : 0) +
      (index === sentences.length - 1 && QUESTION.test(words.at(-1)?.key ?? '') ? 3 : 0) +
      (words.some(({ mark }) => mark !== Mark.none) ? 1.5 : 0) +
      (item > 0 ? 0 : Math.min(shared, 2)) -
      index / sentences.length;
  }

  const kept = new Map<Sentence, MarkedWord[]>();
  let left = limit;
  for (const sentence of sentences.toSorted((a, b) => b.worth - a.worth)) {
    if (left < Math.min(SHORTEST_CUT, sentence.words.length)) continue;
    const wanted = sentence.item > 0 ? itemHead(sentence.words, headLength) : sentenceLength;
    const words = sentence.words.slice(0, Math.min(wanted, left));
    kept.set(sentence, words);
    left -= words.length;
  }
  return sentences.flatMap((sentence) => {
    const words = kept.get(sentence);
    return words ? [{ words, item: sentence.item }] : [];
  });
}

/** `length` words, or more where that would cut a marked name in two. */
function itemHead(words: MarkedWord[], length: number): number {
  let end = length;
  while (end < 2 * length + 2 && words[end]?.mark && words[end]?.mark === words[end - 1]?.mark) end++;
  return end;
}

function splitSentences({ words, item }: Block): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  for (const [at, { key }] of words.entries()) {
    // The dot of "Dr." and of "J." ends nothing.
    const abbreviation = key === '.' && /^(?:\p{Lu}\p{L}?|Mrs|\d)$/u.test(words[at - 1]?.text ?? '');
    if (at < words.length - 1 && (!SENTENCE_END.test(key) || abbreviation)) continue;
    sentences.push({ words: words.slice(start, at + 1), item: start === 0 ? item : 0, worth: 0 });
    start = at + 1;
  }
  return sentences;
}
