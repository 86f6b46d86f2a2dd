import { type InspectColor, styleText } from 'node:util';
import type { Decision, Piece } from '@restitch/core';

const STYLE: Record<Piece['source'], InspectColor> = {
  turn: 'bold',
  history: 'cyan',
  connector: 'yellow',
  restorer: 'magenta',
};

/** A decision for a terminal: the output, then each piece with its source. */
export function showDecision({ reason, pieces, confidence, candidate, detail, ms }: Decision): string {
  const facts = `confidence ${confidence.toFixed(2)}, ${ms.toFixed(1)} ms`;
  if (reason !== 'restored') {
    const more = candidate ? `; held back "${candidate.text}" (${facts})` : detail ? `; ${detail}` : '';
    return styleText('dim', `     left alone: ${reason}${more}`);
  }
  const sources = pieces.map((piece) => {
    const source = piece.source === 'history' ? `message ${piece.message + 1}` : piece.source;
    return `${styleText(STYLE[piece.source], `[${piece.text.trim()}]`)} ${styleText('dim', source)}`;
  });
  const output = pieces.map((piece) => styleText(STYLE[piece.source], piece.text)).join('');
  return `   → ${output}  ${styleText('dim', `(${facts})`)}\n     ${sources.join('  ')}`;
}
