const PLACES = [
  ['first|1st|former', 'one', '一'],
  ['second|2nd', 'two', '二'],
  ['third|3rd', 'three', '三'],
  ['fourth|4th', 'four', '四'],
  ['fifth|5th', 'five', '五'],
  ['sixth|6th', 'six', '六'],
].map(([ordinal, cardinal, han], at) => {
  const digit = at + 1;
  const numbered = String.raw`(?:\b(?:number|option|choice|item|step|no\.) ?|#)(?:${digit}|${cardinal})\b`;
  return new RegExp(
    String.raw`\b(?:${ordinal})\b|${numbered}|第[${han}${digit}](?!\d)|^\W*${digit}\W*$`,
    'i',
  );
});
const LAST = /\b(?:last|latter|final)\b|最后|后者/i;

/** The items of a list of `count` that a text may choose by their place: code counts better than the model. */
export function chosenItems(text: string, count: number): number[] {
  const chosen = PLACES.flatMap((place, at) => (place.test(text) ? [at + 1] : []));
  return count > 0 && LAST.test(text) ? [...chosen, count] : chosen;
}
