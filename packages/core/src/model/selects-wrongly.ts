import type { Positions, Span } from './path.js';
import type { Window } from './window.js';

const PLACES = [
  /\b(?:first|1st|former|(?:number|option) (?:1|one))\b|第[一1]/i,
  /\b(?:second|2nd|(?:number|option) (?:2|two))\b|第[二2]/i,
  /\b(?:third|3rd|(?:number|option) (?:3|three))\b|第[三3]/i,
  /\b(?:fourth|4th|(?:number|option) (?:4|four))\b|第[四4]/i,
  /\b(?:fifth|5th|(?:number|option) (?:5|five))\b|第[五5]/i,
];

/** Whether a rewrite trades "the second one" for words of another item of the list: code counts better than the model. */
export function selectsWrongly(
  turn: string,
  output: string,
  spans: Span[],
  positions: Positions,
  { words }: Window,
): boolean {
  const chosen = PLACES.flatMap((place, at) => (place.test(turn) && !place.test(output) ? [at + 1] : []));
  if (chosen.length === 0) return false;
  const copied = spans
    .filter(([start]) => start >= positions.history)
    .flatMap(([start, end]) => words.slice(start - positions.turn, end - positions.turn + 1))
    .filter(({ item }) => item > 0);
  return copied.length > 0 && !copied.some(({ item }) => chosen.includes(item));
}
