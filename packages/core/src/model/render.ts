import type { Piece } from '../restorer.js';
import type { Positions, Span } from './path.js';
import type { Window, WindowWord } from './window.js';

const WIDE = String.raw`\p{sc=Han}\u3000-\u303f\uff00-\uffef`;
const NO_SPACE_AFTER = new RegExp(String.raw`(?:[${WIDE}([{“‘]|(?:^|\s)["'])$`, 'u');
const NO_SPACE_BEFORE = new RegExp(
  String.raw`^(?:[${WIDE})\]}”…]|[,.!?;:]+(?!\w)|['’](?:s|re|ve|ll|d|m)\b)`,
  'iu',
);
const QUOTE = /^["'`]$/;

/** Cuts each span from its source, so that case, accents and ids stay as they were written. */
export function render(spans: Span[], positions: Positions, window: Window, turn: string): Piece[] {
  const pieces: Piece[] = [];
  let output = '';
  for (const [from, to] of withQuestionMark(spans, positions)) {
    const words = window.words.slice(from - positions.turn, to - positions.turn + 1);
    const piece: Piece =
      from < positions.turn
        ? { source: 'connector', text: positions.keys[from] as string }
        : cut(words, turn);
    const quote = piece.source !== 'connector' && QUOTE.test(words[0]?.text ?? '') ? words[0] : undefined;
    const closesQuote = quote && output.split(quote.text).length % 2 === 0;
    if (
      output &&
      !closesQuote &&
      !NO_SPACE_AFTER.test(output.slice(-2)) &&
      !NO_SPACE_BEFORE.test(piece.text)
    ) {
      piece.text = ` ${piece.text}`;
    }
    output += piece.text;
    pieces.push(piece);
  }
  return pieces;
}

/** A question stays a question: the turn's closing mark is added to an output that ends without one. */
function withQuestionMark(spans: Span[], { keys, wholeTurn: [first, mark] }: Positions): Span[] {
  const [start = 0, end = 0] = spans.at(-1) ?? [];
  if (!/^[?？]$/.test(keys[mark] as string) || /^[?？.。!！]$/.test(keys[end] as string)) return spans;
  return end + 1 === mark && start >= first
    ? [...spans.slice(0, -1), [start, mark]]
    : [...spans, [mark, mark]];
}

function cut(words: WindowWord[], turn: string): Piece {
  const { start, message } = words[0] as WindowWord;
  const { end } = words.at(-1) as WindowWord;
  if (message < 0) return { source: 'turn', text: turn.slice(start, end), start, end };
  // Joined, not sliced: Markdown marks may stand between the words.
  const text = words.map((word, at) => (at > 0 && word.spaced ? ` ${word.text}` : word.text)).join('');
  return { source: 'history', text, message, start, end };
}
