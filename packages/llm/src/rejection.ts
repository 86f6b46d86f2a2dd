import type { Conversation } from '@restitch/core';
import { eld } from 'eld/extrasmall';
import { type Invention, invention } from './invention.js';
import { words } from './words.js';

export type Rejection =
  'too long' | 'refusal' | 'preamble' | 'quotes' | 'language' | 'answer' | 'lost name' | Invention;

/** UTF-16 units that a rewrite may add to its turn. */
const MOST_ADDED = 400;
/** A shorter text is often misread, and may be a name. */
const WORDS_TO_TELL_LANGUAGE = 4;

/** Shapes that only the user may bring: each rejects an output unless the turn has it too. */
const SHAPES: [Rejection, RegExp][] = [
  [
    'refusal',
    /^\W*(?:(?:i['’]m |i am )?sorry\b|i apologi[sz]e|unfortunately|as an ai\b|i(?: can['’]?t| cannot| won['’]t|(?: am|['’]m) (?:unable|not able))(?: to)? (?:help|assist|do|comply|provide|answer|rewrite|complete)\b|i (?:don['’]t|do not) know\W*$)|^(?:很?抱歉|对不起|我(?:无法|不能))/i,
  ],
  [
    'preamble',
    /^\W*(?:(?:sure|certainly|of course|okay|ok)[,.!:]|here(?:['’]s| is| are)\b|the user\b)|\b(?:rewritten|rephrased|standalone)\b|^(?:好的|当然)[，,！!]|改写/i,
  ],
  ['preamble', /\n/],
  ['preamble', /^\**(?:reply|turn|user|question|query|output)\**:/i],
  ['quotes', /^["'“‘„«「『`*[{<].*["'”’“»」』`*\]}>][.?!。？]?$/s],
];

const LABEL = /^([^:：]+)(?::\s|：)/;
const QUOTE_MARK = /["“”„«»「」]/;
const QUESTION_MARK = /[?？؟]/;
/** A question's first word, or in Chinese and Japanese its particle, for users who type no question mark. */
const QUESTION_WORD =
  /^\W*(?:(?:and|but|so|ok|okay)\W+)?(?:(?:what|how|when|where|who)s?|why|which|whose|is|are|was|were|does|do|did|can|could|will|would|should)\b|[吗呢]|什么|怎么|多少|几|哪|啥|谁|か$/i;
/** "and in Rome" goes on with the last question; "and cancel it" is a request of its own. */
const CONTINUATION = /^\W*(?:and|also|same|y|et|und)\b(?!.*\b(?:it|them|this|that|him|her)\b)/i;
const BOTS_VOICE = /\b(?:your|would you like|do you (?:want|mean)|did you mean)\b/i;
const SENTENCE_END = /[.!?]\s+(?=\p{Lu})|[。！？](?=.)/gu;

/** Names the first way in which an LLM's output is something other than the user's turn, completed. */
export function rejection(conversation: Conversation, output: string): Rejection | undefined {
  const { history, text } = conversation;
  if (output.length > text.length + MOST_ADDED) return 'too long';
  const turns = history.filter(({ role }) => role === 'user').map((message) => message.text);
  const whole = [...history.map((message) => message.text), text].join('\n');

  const [shape] = SHAPES.find(([, pattern]) => pattern.test(output) && !pattern.test(text.trim())) ?? [];
  if (shape) return shape;
  const label = LABEL.exec(output)?.[1];
  const isSaid = (part: string): boolean => whole.toLowerCase().includes(part.toLowerCase());
  if (label && !LABEL.test(text) && !words(label).every(({ key }) => isSaid(key))) return 'preamble';
  if (QUOTE_MARK.test(output) && !QUOTE_MARK.test(whole)) return 'quotes';

  const language = usersLanguage(text, turns);
  if (differs(output, language)) return 'language';
  if (answers(text, turns, output)) return 'answer';

  const kept = output.normalize('NFKC').toLowerCase();
  const earlier = whole.slice(0, -text.length).toLowerCase();
  const names = words(text).filter(
    ({ key, capital, opensSentence }) => capital && !opensSentence && !earlier.includes(key),
  );
  return (
    invention(conversation, output, language) ??
    (names.some(({ key }) => !kept.includes(key.slice(0, Math.max(3, key.length - 2))))
      ? 'lost name'
      : undefined)
  );
}

/** The language of the user's own words: the bot's may be another. */
function usersLanguage(text: string, turns: readonly string[]): string {
  const together = eld.detect([text, ...turns.toReversed()].join('. ')).language;
  return differs(text, together) ? eld.detect(text).language : together;
}

/** Whether a text clearly reads as another language. Close scores are common in short texts, and prove nothing. */
function differs(text: string, language: string): boolean {
  if (words(text).length < WORDS_TO_TELL_LANGUAGE) return false;
  const result = eld.detect(text);
  const scores = result.getScores();
  return (
    Boolean(language) && result.isReliable() && (scores[language] ?? 0) < 0.8 * (scores[result.language] ?? 0)
  );
}

/** Whether the output goes on after the question, speaks as the bot, or tells where the user asked. */
function answers(text: string, turns: readonly string[], output: string): boolean {
  const asks = (sentence: string): boolean => QUESTION_MARK.test(sentence) || QUESTION_WORD.test(sentence);
  const ends = (source: string): number => source.match(SENTENCE_END)?.length ?? 0;
  if (/[?？؟]\s*\p{L}[^?？؟]*$/u.test(output) && ends(output) > ends(text)) return true;
  if (BOTS_VOICE.test(output) && ![text, ...turns].some((turn) => BOTS_VOICE.test(turn))) return true;
  if (asks(output)) return false;
  if (!asks(text) && !(CONTINUATION.test(text) && asks(turns.at(-1) ?? ''))) return false;
  // "and in Rome?" may also repeat a request, and then opens as that did.
  const opening = (source: string): string | undefined => words(source)[0]?.key;
  return !turns.some((turn) => !asks(turn) && opening(turn) === opening(output));
}
