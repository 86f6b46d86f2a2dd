import { isPunctuation, MAX_SPANS, type Positions, type Span, splitWords } from '@restitch/core/model';

interface Cover {
  spans: Span[];
  cost: number;
}

/** Few spans come first; then words of the turn before words of the history, and copying before connectors. */
const COST = {
  span: 1,
  historyWord: 0.12,
  connector: 1.05,
  skippedMark: 1.3,
  skippedLastMark: 0.7,
  backwards: 0.8,
};
/** Covers that cost at most this much more than the best are right too: training credits any of them. */
const SLACK = 0.75;
const MOST_COVERS = 6;
const BEAM = 12;

/**
 * The cheapest ways to spell a reference with spans, best first; none when it needs a word that the window lacks.
 * Punctuation may be left out.
 */
export function align(reference: string, positions: Positions): Span[][] {
  const target = splitWords(reference).map((word) => word.key);
  const { keys, reach } = positions;
  const bare = (words: string[]): string => words.filter((key) => !isPunctuation(key)).join(' ');
  if (bare(target) === bare(keys.slice(positions.turn, positions.history))) return [[positions.wholeTurn]];

  const covers: Cover[][] = Array.from({ length: target.length + 1 }, () => []);
  covers[0] = [{ spans: [], cost: 0 }];
  for (const [at, key] of target.entries()) {
    const open = cheapest(covers[at] as Cover[], BEAM, 3);
    if (isPunctuation(key)) {
      const last = at === target.length - 1;
      const typed = keys[positions.history - 1] === key;
      const skip = last && !typed ? COST.skippedLastMark : COST.skippedMark + (last ? 1 : 0);
      for (const { spans, cost } of open) covers[at + 1]?.push({ spans, cost: cost + skip });
    }
    for (let start = keys.indexOf(key); start > 0; start = keys.indexOf(key, start + 1)) {
      const inTurn = positions.inTurn(start);
      for (
        let end = start;
        end <= (reach[start] as number) && keys[end] === target[at + end - start];
        end++
      ) {
        const length = end - start + 1;
        const price =
          start < positions.turn ? COST.connector : COST.span + (inTurn ? 0 : COST.historyWord * length);
        for (const { spans, cost } of open) {
          const previousEnd = spans.at(-1)?.[1] ?? -1;
          if (
            spans.length === MAX_SPANS ||
            (previousEnd + 1 === start && (reach[previousEnd] as number) >= start)
          )
            continue;
          if (inTurn && spans.some(([from, to]) => from <= end && to >= start)) continue;
          const backwards = inTurn && spans.some(([from]) => from > start && positions.inTurn(from));
          covers[at + length]?.push({
            spans: [...spans, [start, end]],
            cost: cost + price + (backwards ? COST.backwards : 0),
          });
        }
      }
    }
  }
  return cheapest(covers[target.length] as Cover[], MOST_COVERS, SLACK)
    .map((cover) => cover.spans)
    .filter((spans) => spans.length > 0);
}

function cheapest(covers: Cover[], most: number, slack: number): Cover[] {
  const sorted = covers.sort((a, b) => a.cost - b.cost).slice(0, most);
  return sorted.filter((cover) => cover.cost <= (sorted[0] as Cover).cost + slack);
}
