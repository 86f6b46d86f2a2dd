import {
  buildWindow,
  EDGE,
  encode,
  FIRST_STATE,
  type Manifest,
  Positions,
  type Span,
  TOKEN_WIDTH,
  type Vocabulary,
} from '@restitch/core/model';
import type { Row } from '../rows/row.js';
import { align } from './align.js';

/**
 * A row as training/examples.py reads it: the counts of tokens, words and steps; the tokens; for each word
 * its first and last token, its reach and its pick label (2 in the turn); and for each step its cover, its state,
 * and its span. Undefined when the reference can't be built. For a teacher to label, it has no steps.
 */
export function toExample(
  row: Row,
  vocabulary: Vocabulary,
  shape: Pick<Manifest, 'window' | 'connectors'> & { taught?: boolean },
): Uint16Array | undefined {
  const window = buildWindow(row, shape.window);
  if (!window || window.turnLength === 0 || window.turnLength === window.words.length) return undefined;
  const positions = new Positions(window, shape.connectors);
  const covers = shape.taught ? [] : align(row.restored, positions);
  if (covers.length === 0 && !shape.taught) return undefined;

  const { tokens, words } = encode(window, vocabulary);
  const copied = covers
    .flat()
    .filter(([start, end]) => end > start || !shape.connectors.includes(positions.keys[start] as string));
  const wordFields = window.words.flatMap((_, at) => {
    const position = positions.turn + at;
    const picked = copied.some(([start, end]) => start <= position && position <= end);
    return [
      words[2 * at],
      words[2 * at + 1],
      positions.reach[position],
      at < window.turnLength ? 2 : Number(picked),
    ] as number[];
  });
  const steps = covers.flatMap((spans, cover) => {
    let state = FIRST_STATE;
    return [...spans, [EDGE, EDGE] as Span].map((span) => {
      const fields = [cover, state.last, state.turn, state.history, ...span];
      state = positions.advance(state, span);
      return fields;
    });
  });
  return Uint16Array.from([
    tokens.length / TOKEN_WIDTH,
    window.words.length,
    steps.length,
    ...tokens,
    ...wordFields,
    ...steps.flat(),
  ]);
}
