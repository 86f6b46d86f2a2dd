const IDEOGRAPH = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const WORD = new RegExp(
  String.raw`[${IDEOGRAPH}]\p{M}*|\d+(?:[.,]\d+)+|(?:(?![${IDEOGRAPH}])[\p{L}\p{M}\p{N}])+`,
  'gu',
);
const PLAIN = /^[ -~]*$/;

/** Lower-case words without accents or punctuation; one for each Chinese or Japanese character. */
export function splitWords(text: string): string[] {
  const lower = text.toLowerCase();
  // Only the accents that typists drop: other scripts' marks are letters in their own right.
  const folded = PLAIN.test(lower)
    ? lower
    : lower
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .replaceAll('œ', 'oe');
  return folded.replace(/n['’]t\b/g, ' not').match(WORD) ?? [];
}
