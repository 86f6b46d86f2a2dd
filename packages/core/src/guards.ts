import type { Conversation } from './conversation.js';
import { HAN, wordKeys } from './split-words.js';

export type GuardReason = 'empty' | 'stutter' | 'lost-negation' | 'lost-literal';

const NEGATION =
  /^(?:no|not|never|none|nor|neither|nothing|nobody|nowhere|without|except|excluding|cannot|non-.+|.+n't|(?:do|does|did|is|are|was|were|ca|wo|has|have|could|would|should)nt|[不没沒别別无無非未勿])$/;
/** A "no" that opens a correction, as in "no, Tuesday" or "no I meant Tuesday", unlike that of "no onions". */
const CORRECTIVE_NO =
  /^\W*(?:(?:oh|ah|um|wait|sorry|actually|oops)\W+)*(?:no\W+)*no(?:\s*[,.!;:…—–]|\s+-\s|\s+(?=(?:i|i'm|wait|sorry|actually|make|change|the|that|it|my|for|in|on|at|to|from|today|tomorrow|[a-z]{3,6}day)\b))|^[哦啊噢额呃哎\s，,]*(?:不好意思|[对對]不起|不[对對]|(?:不是|不+)(?=[\s，,。！!]))+/i;
/** "好不好" and "有没有" ask; they don't deny. */
const A_NOT_A = /(\p{sc=Han})[不没](?=\1)/gu;

const NUMBER_WORD =
  /^(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?|hundred|thousand|million|[零二两三四五六七八九十百千万])$/;
/** Numbers, ids, addresses, paths, flags and dotted names. */
const LITERAL = /\p{N}|[_@/\\]|^--?\w|\w\.\w|\(\)$/u;
/** A capital in the middle of a sentence. */
const NAME = /(?<=\p{Ll} )(?!OK)\p{Lu}\p{L}+/gu;
const CODE_SPAN = /`+([^`]+)`+/g;
const SELECTOR =
  /\b(?:number|option|choice|item|step|no\.)\s*#?(?:10|\d|two|three|four|five|six)\b(?![-.,:]\d)|\b\d(?:st|nd|rd|th) (?:one|option|choice|item|result|link)\b|第[\d一二两三四五六七八九十](?=[个個家款种種条项本部首位门道类趟所支封样间間]|\P{L}*$)/giu;
/** "The two" counts nothing: it points at two things that the rewrite names. */
const PAIR =
  /\b(?:the|these|those) two\b(?! [a-z]{4})|[两二]者|[这那前后]两(?![天日周年次倍]|个[月小星])|^两.(?=[都哪]|有.{1,2}区别)/gi;
/** These select only from a list: elsewhere "2" is a quantity and "the 2nd" a date. */
const LIST_SELECTOR = /^[\s(]*(?:10|\d)[\s.)。]*$|#\d\b|\bthe \d(?:st|nd|rd|th)\b/gi;
const LIST_ITEM = /(?:^|\s)2[.)、]\s*\D|^\s*[-*•] /m;

const LONGEST_STUTTER = 8;
/** How far back a name is looked for. */
const RECENT_MESSAGES = 20;

/** Checks a rewrite against what the user typed, and names the first guard that it fails. */
export function failedGuard({ history, text }: Conversation, restored: string): GuardReason | undefined {
  const output = wordKeys(restored);
  if (output.length === 0) return 'empty';
  if (stutters(output, { history, text })) return 'stutter';

  const negations = (keys: string[]): number => keys.filter((key) => NEGATION.test(key)).length;
  const typedNegations = negations(
    wordKeys(text.replace(SELECTOR, ' ').replace(CORRECTIVE_NO, '').replace(A_NOT_A, '$1')),
  );
  if (typedNegations > 0 && negations(output) < typedNegations) return 'lost-negation';

  for (const [, code = ''] of text.matchAll(CODE_SPAN))
    if (!restored.includes(code.trim())) return 'lost-literal';
  if (losesName(output, { history, text })) return 'lost-literal';
  const lost = (typed: string): boolean =>
    wordKeys(typed).some((key) => (LITERAL.test(key) || NUMBER_WORD.test(key)) && !output.includes(key));
  const unselected = text.replace(SELECTOR, ' ').replace(PAIR, ' ');
  if (!lost(unselected)) return undefined;
  const listed = LIST_ITEM.test(history.findLast(({ role }) => role === 'bot')?.text.slice(0, 8000) ?? '');
  return listed && !lost(unselected.replace(LIST_SELECTOR, ' ')) ? undefined : 'lost-literal';
}

/** A name that the history has too may be one that the turn replaces, as in "Rome instead of Paris". */
function losesName(output: string[], { history, text }: Conversation): boolean {
  if (!/\p{Ll}{2}/u.test(text.replace(/\p{Lu}\p{L}*/gu, ''))) return false;
  return [...text.matchAll(NAME)].some(
    ([name]) =>
      !output.join(' ').includes(name.toLowerCase()) &&
      !history.slice(-RECENT_MESSAGES).some((message) => message.text.includes(name)),
  );
}

/** Whether words are said twice in a row that nobody in the conversation said twice, as one does "Bora Bora". */
function stutters(output: string[], { history, text }: Conversation): boolean {
  let spoken: string[] | undefined;
  for (let at = 0; at < output.length; at++) {
    // Chinese doubles single characters freely.
    for (let size = HAN.test(output[at] ?? '') ? 2 : 1; size <= LONGEST_STUTTER; size++) {
      let same = 0;
      while (
        same < size &&
        at + size + same < output.length &&
        output[at + same] === output[at + size + same]
      )
        same++;
      if (same < size) continue;
      spoken ??= [text, ...history.slice(-RECENT_MESSAGES).map((message) => message.text.slice(0, 8000))].map(
        (source) => ` ${wordKeys(source).join(' ')} `,
      );
      const doubled = ` ${output.slice(at, at + 2 * size).join(' ')} `;
      if (!spoken.some((source) => source.includes(doubled))) return true;
    }
  }
  return false;
}
