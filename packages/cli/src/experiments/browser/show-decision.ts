import type { Decision, Message, Piece, Reason } from '@restitch/core';
import { byId, element, fact } from './element.js';
import { pickedWords } from './picked-words.js';

const EXPLANATIONS: Partial<Record<Reason, string>> = {
  complete: 'The turn stands on its own, so it goes through as typed.',
  'first-turn': 'There is no history to restore from.',
  unsure: 'The best rewrite is below the threshold, so the turn goes through as typed.',
  language: 'There is no model for this language.',
  command: 'Commands are never rewritten.',
  'no-words': 'The turn has no words to restore.',
  'too-long': 'The turn is too long to be a fragment.',
  sensitive: 'The turn looks like a code or a card number.',
  timeout: 'The deadline passed, so the turn goes through as typed.',
  stutter: 'A guard held the rewrite back: it says something twice.',
  'lost-negation': 'A guard held the rewrite back: it drops a negation.',
  'lost-literal': 'A guard held the rewrite back: it drops a number, an id or code.',
};

function origin(piece: Piece, history: readonly Message[]): string {
  if (piece.source === 'history') return `${history[piece.message]?.role} message ${piece.message + 1}`;
  return piece.source === 'turn' ? 'this turn' : piece.source;
}

/** Fills the playground's right half. `threshold` is the slider's, once it has been moved. */
export function showDecision(
  decision: Decision | undefined,
  history: readonly Message[],
  threshold?: number,
): void {
  byId('empty').hidden = decision !== undefined;
  byId('decision').hidden = byId('reason').hidden = decision === undefined;
  if (!decision) return;
  const { reason, original, confidence, candidate, model } = decision;

  byId('reason').textContent = byId('reason').dataset.reason = reason;
  byId('output').textContent = decision.restored;
  byId('explanation').textContent =
    reason === 'restored' ? `Typed as “${original}”` : (decision.detail ?? EXPLANATIONS[reason] ?? '');

  byId('pieces-title').textContent = candidate
    ? 'The rewrite that was held back'
    : 'Where each piece came from';
  byId('pieces').replaceChildren(
    ...(candidate ?? decision).pieces.map((piece) =>
      element(
        'li',
        piece.source,
        element('span', '', piece.text.trim()),
        element('small', '', origin(piece, history)),
      ),
    ),
  );
  const words = pickedWords(decision).map(({ text, probability }) =>
    element('li', '', text, element('small', '', probability.toFixed(2))),
  );
  byId('picked').replaceChildren(...(words.length > 0 ? words : [element('li', 'muted', 'No words')]));

  const bar = threshold ?? decision.threshold;
  byId('confidence').style.width = `${100 * confidence}%`;
  byId('confidence').className = reason === 'restored' ? 'passed' : '';
  byId('confidence-value').textContent =
    confidence.toFixed(2) + (reason === 'complete' ? ' that it is complete' : '');
  byId('threshold-value').textContent = bar?.toFixed(2) ?? "the model's own";
  if (threshold === undefined) byId<HTMLInputElement>('threshold').value = String(bar ?? 0.5);

  byId('facts').replaceChildren(
    fact('Time', `${decision.ms.toFixed(1)} ms`),
    fact('Language', decision.language ?? '-'),
    fact('Model', model?.name ?? '-'),
  );
}
