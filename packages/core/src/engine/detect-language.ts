import { eld } from 'eld/extrasmall';
import type { Conversation } from '../conversation.js';

/** UTF-16 units taken from the turn and from each of the last messages. */
const SAMPLE_LENGTH = 120;
const SAMPLED_MESSAGES = 4;
/** Code, links and ids belong to no language. */
const NOT_PROSE = /`[^`]*`|[!-~]*[\d_/@=][!-~]*/g;
const HAN = /\p{sc=Han}/gu;
const KANA_OR_HANGUL = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const LATIN_WORD = /\p{sc=Latin}+/gu;
const LETTER = /\p{L}/u;
const NAME = /(?<=\s)\p{Lu}\p{L}*/gu;
/** A turn overrules its history when another language scores this many times higher; a short one needs more. */
const SWITCH_LEAD = { short: 2, long: 1.25 };
const LONG_TURN_WORDS = 4;
/** Terse English often comes a close second to a language that shares its n-grams. */
const ENGLISH_WITHIN = 0.9;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const sample = (text: string): string => text.slice(0, SAMPLE_LENGTH).replace(NOT_PROSE, ' ');

/**
 * The ISO 639-1 code of history and turn together, since a short turn alone is often misread.
 * Undefined when it can't be told, or when the turn switches to another language.
 */
export function detectLanguage({ history, text }: Conversation): string | undefined {
  const turn = sample(text);
  const whole = [
    turn,
    ...history
      .slice(-SAMPLED_MESSAGES)
      .map((message) => sample(message.text))
      .reverse(),
  ].join('. ');
  const language = isChinese(whole, turn) ? 'zh' : likeliest(whole);
  if (!language || !LETTER.test(turn)) return language || undefined;

  const han = count(turn, HAN);
  const latinWords = count(turn, LATIN_WORD);
  if (han > 0) return language === 'zh' || han <= latinWords ? language : undefined;

  const short = latinWords > 0 && latinWords < LONG_TURN_WORDS;
  const words = short ? turn.replace(NAME, '') : turn;
  // One word tells nothing, and Chinese speakers type short names in Latin letters.
  if (short && (language === 'zh' || count(words, LATIN_WORD) < 2)) return language;
  const alone = eld.detect(words);
  const scores = alone.getScores();
  const lead = SWITCH_LEAD[short ? 'short' : 'long'];
  return (scores[alone.language] ?? 0) > lead * (scores[language] ?? 0) ? undefined : language;
}

function likeliest(text: string): string {
  const detected = eld.detect(text);
  const { language } = detected;
  if (language === 'en') return language;
  const scores = detected.getScores();
  return (scores.en ?? 0) > ENGLISH_WITHIN * (scores[language] ?? 1) ? 'en' : language;
}

/** By script: the n-grams of "iPhone 15 Pro Max 多少钱" are mostly English ones. */
function isChinese(whole: string, turn: string): boolean {
  const han = count(whole, HAN);
  const outweighs =
    count(turn, HAN) > 0 ? han >= count(whole, LATIN_WORD) : han >= 2 * count(whole, LATIN_WORD);
  return han > 0 && outweighs && !KANA_OR_HANGUL.test(whole);
}
