import { isPunctuation } from '../split-words.js';
import { EDGE, FIRST_STATE, MAX_SPANS, type PathState, type Positions, type Span } from './path.js';

export interface SearchResult {
  /** The probability that the turn is complete. */
  complete: number;
  /** The likeliest rewrite, with the probability of all paths that use its words, order and connectors apart. */
  rewrite?: { spans: Span[]; probability: number };
}

interface Path {
  state: PathState;
  spans: Span[];
  probability: number;
}

/** The graph's five square score tables, in order. Each row scores every position, given the row's position. */
const [START_AFTER_LAST, START_AFTER_TURN, START_AFTER_HISTORY, END_AFTER_START, END_AFTER_TURN] = [
  0, 1, 2, 3, 4,
];

const BEAM = 8;
/** A path this much less likely than the best one is dropped. */
const PRUNE = 0.02;
/** Above this the search for a rewrite can't change the answer. */
export const COMPLETE_ABOVE = 0.5;

/** Beam search for the sequence of spans that makes the output. */
export function search(scores: Float32Array, positions: Positions): SearchResult {
  const size = positions.keys.length;
  const row = (table: number, position: number): number => (table * size + position) * size;
  const starts = ({ last, turn, history }: PathState): number[] =>
    softmax(
      scores,
      [row(START_AFTER_LAST, last), row(START_AFTER_TURN, turn), row(START_AFTER_HISTORY, history)],
      0,
      size - 1,
    );
  const ends = ({ turn }: PathState, start: number): number[] =>
    softmax(
      scores,
      [row(END_AFTER_START, start), row(END_AFTER_TURN, turn)],
      start,
      positions.reach[start] as number,
    );

  const whole = positions.wholeTurn;
  const complete =
    (starts(FIRST_STATE)[whole[0]] ?? 0) *
    (ends(FIRST_STATE, whole[0]).at(-1) ?? 0) *
    (starts(positions.advance(FIRST_STATE, whole))[EDGE] ?? 0);
  if (complete > COMPLETE_ABOVE) return { complete };

  const spell = (spans: Span[]): string =>
    spans
      .flatMap(([start, end]) => positions.keys.slice(start, end + 1).filter((key) => !isPunctuation(key)))
      .join(' ');
  const original = spell([whole]);
  const finished = new Map<string, { best: Path; total: number }>();
  let bestRewrite = 0;
  let beam: Path[] = [{ state: FIRST_STATE, spans: [], probability: 1 }];
  for (let step = 0; step <= MAX_SPANS && beam.length > 0; step++) {
    const next: Path[] = [];
    for (const path of beam) {
      const { state, spans } = path;
      for (const [start, startShare] of likely(starts(state))) {
        const reached = path.probability * startShare;
        if (reached < PRUNE * bestRewrite) continue;
        if (start === EDGE) {
          const words = spell(spans);
          const { best, total = 0 } = finished.get(words) ?? {};
          finished.set(words, {
            best: best && best.probability >= reached ? best : { ...path, probability: reached },
            total: total + reached,
          });
          if (words && words !== original) bestRewrite = Math.max(bestRewrite, reached);
          continue;
        }
        for (const [length, endShare] of likely(ends(state, start))) {
          const span: Span = [start, start + length];
          // No word of the turn is said twice.
          if (positions.inTurn(start) && spans.some(([from, to]) => from <= span[1] && to >= start)) continue;
          next.push({
            state: positions.advance(state, span),
            spans: [...spans, span],
            probability: reached * endShare,
          });
        }
      }
    }
    beam = next.sort((a, b) => b.probability - a.probability).slice(0, BEAM);
  }

  const result: SearchResult = { complete: Math.max(complete, finished.get(original)?.total ?? 0) };
  const rewrites = [...finished].filter(([words]) => words && words !== original);
  const [likeliest] = rewrites.sort(([, a], [, b]) => b.total - a.total);
  if (likeliest) {
    const connectors = positions.keys.slice(0, positions.turn);
    const gist = (words: string): string =>
      [...new Set(words.split(' '))]
        .filter((key) => !connectors.includes(key))
        .sort()
        .join(' ');
    const wanted = gist(likeliest[0]);
    const probability = rewrites.reduce(
      (sum, [words, { total }]) => sum + (gist(words) === wanted ? total : 0),
      0,
    );
    result.rewrite = { spans: likeliest[1].best.spans, probability };
  }
  return result;
}

/** The softmax, over positions `first` to `last`, of the sum of some rows. */
function softmax(scores: Float32Array, rows: number[], first: number, last: number): number[] {
  const values: number[] = [];
  let most = -Infinity;
  for (let position = first; position <= last; position++) {
    let sum = 0;
    for (const row of rows) sum += scores[row + position] as number;
    values.push(sum);
    if (sum > most) most = sum;
  }
  let total = 0;
  for (let at = 0; at < values.length; at++) {
    values[at] = Math.exp((values[at] as number) - most);
    total += values[at] as number;
  }
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) / total;
  return values;
}

function likely(shares: number[]): [index: number, share: number][] {
  const least = PRUNE * Math.max(...shares);
  const kept: [number, number][] = [];
  for (let at = 0; at < shares.length; at++)
    if ((shares[at] as number) >= least) kept.push([at, shares[at] as number]);
  return kept.length > BEAM ? kept.sort((a, b) => b[1] - a[1]).slice(0, BEAM) : kept;
}
