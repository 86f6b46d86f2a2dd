const DIGIT_GROUPS = /(?<!\p{Nd})\p{Nd}{3,}(?:[ \u00a0.-]{1,3}\p{Nd}+)*/gu;
const CODE =
  /(?<![\p{Nd}$€£¥#]|\p{Nd}[.,/-])(?:\p{Nd}{3,4}[ -]\p{Nd}{3,4}|\p{Nd}{3,8}|(?:\p{Nd} ){5}\p{Nd})(?![.,/-]?\p{Nd})/gu;
const CODE_NAME =
  /\b(?:otp|totp|pin|passcode|password|2fa|mfa|cvv|cvc|(?:verification|security|sign[- ]?in|log[- ]?in|auth\w*|access|one[- ]time|magic|sms|validation|digit) code)\b|验证码|校验码|动态码|安全码|密码/i;
/** Plain "code" names a secret only beside six digits, and not in these senses. */
const PLAIN_CODE =
  /(?<!\b(?:error|status|exit|zip|postal|post|area|promo|discount|coupon|product|item|tracking|booking|sort|source) )\bcode\b/i;
const OTHER_NUMBER =
  /\b(?:order|ticket|invoice|booking|reference|tracking|account|postal|zip|amount|budget|price|how (?:much|many))\b|订单|单号|邮编|金额|多少/i;
const BARE_SIX = /^[^\p{L}\p{Nd}]*(?:\p{Nd}[ -]?){6}[^\p{L}\p{Nd}]*$/u;
const ASKS = /[?？:：]|\b(?:enter|type|paste|send|sent|provide|reply|tell|need)\b|请|发送/i;
const NEAR = 30;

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
  if (!/\p{Nd}(?: ?\p{Nd}){2}/u.test(text)) return text;
  const question = asked?.text.slice(-200) ?? '';
  const awaited = asked?.expects === 'code' || (ASKS.test(question) && CODE_NAME.test(question));
  const sixAwaited = PLAIN_CODE.test(question) || (BARE_SIX.test(text) && !OTHER_NUMBER.test(question));
  return text.replace(DIGIT_GROUPS, blankCards).replace(CODE, (code: string, at: number) => {
    const near = text.slice(Math.max(0, at - NEAR), at + code.length + NEAR);
    const six = code.replace(/[ -]/g, '').length === 6;
    const secret = awaited || CODE_NAME.test(near) || (six && (sixAwaited || PLAIN_CODE.test(near)));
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
