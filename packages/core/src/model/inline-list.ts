/** A turn that may choose from a list. */
export const ORDINAL =
  /\b(?:first|second|third|fourth|fifth|last|latter|former|middle|\d(?:st|nd|rd|th)|(?:number|option) \w+)\b|第.|最后/i;

const SEPARATOR = /^(?:[,;、，；和或]|and|or)$/;
const BOUNDARY = /^[.!?:。！？：]$/;
/** "Sure, …" opens no list. */
const OPENER = /^(?:sure|yes|no|ok|okay|well|great|certainly|course|sorry|的)$/;

/**
 * Numbers the items of a list that runs inside a sentence ("A, B or C"), as a Markdown list's are: the encoder
 * is poor at counting. The clause with the most separators is taken for the list.
 */
export function numberInlineList(words: { key: string; item: number }[]): void {
  if (words.some((word) => word.item > 0)) return;
  let best: (typeof words)[] = [];
  let items: (typeof words)[] = [[]];
  for (const [at, word] of words.entries()) {
    const current = items.at(-1) as typeof words;
    const opens = items.length === 1 && current.length <= 2 && OPENER.test(current.at(-1)?.key ?? '');
    // The mark in "Mamma Mia!, Cats or Hair" ends no sentence.
    const ends = BOUNDARY.test(word.key) && words[at + 1]?.key !== ',';
    if (ends || (opens && SEPARATOR.test(word.key))) items = [[]];
    else if (!SEPARATOR.test(word.key)) current.push(word);
    else if (current.length > 0) items.push([]);
    if (items.length > Math.max(best.length, 1)) best = items;
  }
  for (const [at, item] of best.entries()) for (const word of item) word.item = at + 1;
}
