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
/** A turn overrules its history only with this many words, and with a score this much above the history's language. */
const SWITCH_WORDS = 4;
const SWITCH_LEAD = 1.25;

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
  const language = isChinese(whole, turn) ? 'zh' : eld.detect(whole).language;
  if (!language || !LETTER.test(turn)) return language || undefined;

  const latinWords = count(turn, LATIN_WORD);
  if (language === 'zh' && count(turn, HAN) > 0) return language;
  if (latinWords > 0 && latinWords < SWITCH_WORDS && count(turn, HAN) === 0) return language;
  const alone = eld.detect(turn);
  const scores = alone.getScores();
  const switched = (scores[alone.language] ?? 0) > SWITCH_LEAD * (scores[language] ?? 0);
  return switched || (language === 'en' && count(turn, HAN) > latinWords) ? undefined : language;
}

/** By script: the n-grams of "iPhone 15 Pro Max 多少钱" are mostly English ones. */
function isChinese(whole: string, turn: string): boolean {
  const han = count(whole, HAN);
  const outweighs =
    count(turn, HAN) > 0 ? han >= count(whole, LATIN_WORD) : han >= 2 * count(whole, LATIN_WORD);
  return han > 0 && outweighs && !KANA_OR_HANGUL.test(whole);
}
