import type { Decision, Piece } from '@restitch/core';
import colors from 'picocolors';

const PAINT: Record<Piece['source'], (text: string) => string> = {
  turn: colors.bold,
  history: colors.cyan,
  connector: colors.yellow,
  restorer: colors.magenta,
};

/** A decision for a terminal: the output, then each piece with its source. */
export function showDecision({ reason, pieces, confidence, candidate, detail, ms }: Decision): string {
  const facts = `confidence ${confidence.toFixed(2)}, ${ms.toFixed(1)} ms`;
  if (reason !== 'restored') {
    const more = candidate ? `; held back "${candidate.text}" (${facts})` : detail ? `; ${detail}` : '';
    return colors.dim(`     left alone: ${reason}${more}`);
  }
  const sources = pieces.map((piece) => {
    const source = piece.source === 'history' ? `message ${piece.message + 1}` : piece.source;
    return `${PAINT[piece.source](`[${piece.text.trim()}]`)} ${colors.dim(source)}`;
  });
  const output = pieces.map((piece) => PAINT[piece.source](piece.text)).join('');
  return `   → ${output}  ${colors.dim(`(${facts})`)}\n     ${sources.join('  ')}`;
}
