import { chosenItems } from './chosen-items.js';
import type { Positions, Span } from './path.js';
import type { Window } from './window.js';

/** Whether a rewrite trades "the second one" for words of another item of the list. */
export function selectsWrongly(
  output: string,
  spans: Span[],
  positions: Positions,
  { words, chosen: named, items }: Window,
): boolean {
  const kept = chosenItems(output, items);
  const chosen = named.filter((item) => !kept.includes(item));
  if (chosen.length === 0) return false;
  const copied = spans
    .filter(([start]) => start >= positions.history)
    .flatMap(([start, end]) => words.slice(start - positions.turn, end - positions.turn + 1))
    .filter(({ item }) => item > 0);
  return copied.length > 0 && !copied.some(({ item }) => chosen.includes(item));
}
