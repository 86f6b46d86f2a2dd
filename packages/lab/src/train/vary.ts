import { HAN } from '@restitch/core/model';
import type { Random } from 'random-js';
import type { Row } from '../rows/row.js';

type Style = (text: string) => string;

const LAST_MARKS = /[\s.?!。？！]+$/;
const ASKS = /[吗呢么]$|什么|怎么|哪|谁|多少|为啥|([有是会能要好])[不没]\1/;
const QUESTION =
  /^(?:wh(?:at|o|en|ere|ich|y|ose)s?|how|is|are|do|does|did|can|could|was|were|will|would|should|has|any)\b/i;
const HAS_MARKS = /[，。？！,.?!]/;

const asIs: Style = (text) => text;
const lower: Style = (text) => text.toLowerCase();
const unpunctuated: Style = (text) => text.replace(LAST_MARKS, '') || text;
const terse: Style = (text) => unpunctuated(lower(text));
const tidy: Style = (text) => {
  const asks = QUESTION.test(text) || /^and\b/i.test(text);
  return (
    text.charAt(0).toUpperCase() + text.slice(1) + (/[\p{L}\p{N}]$/u.test(text) ? (asks ? '?' : '.') : '')
  );
};
const bareChinese: Style = (text) => (text.includes('\n') ? text : text.replace(/[，。？！、]/g, '') || text);
const punctuatedChinese: Style = (text) =>
  HAS_MARKS.test(text)
    ? text
    : text.replace(/([吗啊呀啦哦嘛])(?=[我你他她这那不就])/g, '$1，') + (ASKS.test(text) ? '？' : '。');

const STYLES: Record<'latin' | 'chinese', { user: Style[]; bot: Style[] }> = {
  latin: {
    user: [asIs, asIs, asIs, asIs, asIs, lower, unpunctuated, terse, terse, tidy],
    bot: [asIs, asIs, asIs, asIs, asIs, asIs, lower],
  },
  chinese: {
    user: [asIs, asIs, asIs, asIs, asIs, bareChinese, punctuatedChinese],
    bot: [asIs, asIs, asIs, asIs, bareChinese, punctuatedChinese],
  },
};

/** The same row as another person would type it, over a history whose earlier turns were only partly restored. */
export function vary(row: Row, random: Random): Row {
  const styles = STYLES[HAN.test(row.text) ? 'chinese' : 'latin'];
  const user = random.pick(styles.user);
  const bot = random.pick(styles.bot);
  const turn = random.bool(0.8) ? user : random.pick(styles.user);
  const restoredShare = random.pick([0, 0.7, 1]);
  // Some bots' replies are never recorded. An answer makes no sense without its question, though.
  const repliesLost = styles === STYLES.latin && random.bool(0.1) && !row.history.at(-1)?.text.includes('?');
  const heard = row.history.filter(({ role }) => role === 'user' || !repliesLost);
  const history = heard.map(({ role, text, restored }) => ({
    role,
    text:
      role === 'bot'
        ? bot(text)
        : user(restored !== undefined && random.bool(restoredShare) ? restored : text),
  }));
  // References often leave out the question mark that the user typed.
  const lostMark = row.text.endsWith('?') && QUESTION.test(row.restored) && !LAST_MARKS.test(row.restored);
  return { id: row.id, history, text: turn(row.text), restored: turn(row.restored + (lostMark ? '?' : '')) };
}
