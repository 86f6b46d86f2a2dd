const DIGIT_GROUPS = /(?<!\p{Nd})\p{Nd}{3,}(?:[ \u00a0.-]{1,3}\p{Nd}+)*/gu;
/** Three to eight digits that are no part of a price, a date or a longer number. */
const CODE =
  /(?<![\p{Nd}$€£¥#]|\p{Nd}[.,/-])(?:\p{Nd}{3,4}[ -]\p{Nd}{3,4}|\p{Nd}{3,8}|(?:\p{Nd} ){5}\p{Nd})(?![.,/-]?\p{Nd})/gu;
/** A turn that is one word with a digit in it, as a code of letters and digits is. */
const LONE_TOKEN = /^\s*(?=\S*\d)[\w-]{4,40}\s*$/;
const BARE_SIX = /^[^\p{L}\p{Nd}]*(?:\p{Nd}[ -]?){6}[^\p{L}\p{Nd}]*$/u;

const CODE_NAMES = String.raw`\b(?:otp|totp|pin|passcode|cvv|cvc|(?:verification|security|sign[- ]?in|log[- ]?in|auth\w*|access|one[- ]time|magic|sms|validation|digit|2fa|mfa) (?:code|password))\b|验证码|校验码|动态码|安全码`;
const CODE_NAME = new RegExp(CODE_NAMES, 'i');
const NAMED_JUST_BEFORE = new RegExp(
  String.raw`(?:${CODE_NAMES}|password|密码)(?: number)?(?: is| was|是|为)?[\s:：=*"']*$`,
  'i',
);
/** Plain "code" names a secret only beside six digits, and not in these senses. */
const PLAIN_CODE =
  /(?<!\b(?:error|status|exit|zip|postal|post|area|promo|discount|coupon|product|item|tracking|booking|sort|source) )\bcode\b/i;
const OTHER_NUMBER =
  /\b(?:order|ticket|invoice|booking|reference|tracking|account|postal|zip|amount|budget|price|how (?:much|many))\b|订单|单号|邮编|金额|多少/i;
const ASKS = /[?？:：]|\b(?:enter|type|paste|send|sent|provide|reply|tell|need)\b|请|发送/i;
/** Characters on each side of a number that are searched for a code's name. */
const NEAR = 50;

/** The reply before a turn. */
export interface Asked {
  text: string;
  expects?: string;
}

/**
 * Overwrites card numbers and sign-in codes with spaces: offsets stay true, and no placeholder can be copied.
 * A number is a code when the words near it, or the reply before it, say so, or when six digits stand alone.
 */
export function blankSecrets(text: string, asked?: Asked): string {
  if (!/\p{Nd}/u.test(text)) return text;
  const question = asked?.text.slice(-200) ?? '';
  const awaited = asked?.expects === 'code' || (ASKS.test(question) && CODE_NAME.test(question));
  if (awaited && LONE_TOKEN.test(text)) return ' '.repeat(text.length);
  return text.replace(DIGIT_GROUPS, blankCards).replace(CODE, (code: string, at: number) => {
    const before = text.slice(Math.max(0, at - NEAR), at);
    const near = before + text.slice(at, at + code.length + NEAR);
    const digits = code.replace(/[ -]/g, '').length;
    const unnamed =
      PLAIN_CODE.test(`${question} ${near}`) || (BARE_SIX.test(text) && !OTHER_NUMBER.test(question));
    const secret =
      awaited ||
      NAMED_JUST_BEFORE.test(before) ||
      (digits >= 5 && CODE_NAME.test(near)) ||
      (digits === 6 && unnamed);
    return secret ? ' '.repeat(code.length) : code;
  });
}

/** An expiry date or another number may stand in the same run of digit groups as a card. */
function blankCards(run: string): string {
  if (run.length < 13) return run;
  const groups = [...run.normalize('NFKC').matchAll(/\d+/g)];
  for (const [first, { index: start }] of groups.entries()) {
    let digits = '';
    for (const [group] of groups.slice(first, first + 6)) {
      digits += group;
      // A card: the rest of the run is its expiry date and security code, or further cards.
      if (isCardNumber(digits)) return run.slice(0, start).padEnd(run.length);
    }
  }
  return run;
}

/** ISO/IEC 7812: 13 to 19 digits that start as a payment card's do and pass the Luhn check. */
function isCardNumber(digits: string): boolean {
  if (!/^[2-6]\d{12,18}$/.test(digits)) return false;
  const values = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 ? 2 : 1));
  return values.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
