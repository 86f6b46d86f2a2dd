import type { Window } from './window.js';

/** First and last position, inclusive. */
export type Span = readonly [start: number, end: number];

/** Position 0 stands for the beginning as a state, and for "stop" as a choice. */
export const EDGE = 0;

/** What the combine stage can point at: the edge, the connectors, then the window's words. */
export class Positions {
  /** The first word of the turn. */
  readonly turn: number;
  /** The first word of the history. */
  readonly history: number;
  readonly keys: string[];
  /** For each position, the last one that a span starting there may reach. */
  readonly reach: number[];

  constructor({ words, turnLength }: Window, connectors: readonly string[]) {
    this.turn = 1 + connectors.length;
    this.history = this.turn + turnLength;
    this.keys = ['', ...connectors, ...words.map((word) => word.key)];
    this.reach = this.keys.map((_, position) => position);
    for (let at = words.length - 2; at >= 0; at--) {
      if (words[at]?.block === words[at + 1]?.block)
        this.reach[this.turn + at] = this.reach[this.turn + at + 1] as number;
    }
  }

  inTurn(position: number): boolean {
    return position >= this.turn && position < this.history;
  }

  /** The path that leaves the turn alone. */
  get wholeTurn(): Span {
    return [this.turn, this.history - 1];
  }

  advance(state: PathState, [, end]: Span): PathState {
    return {
      last: end,
      turn: this.inTurn(end) ? end : state.turn,
      history: end >= this.history ? end : state.history,
    };
  }
}

/** All that the next choice depends on: where the last span ended, and the last in the turn and in the history. */
export interface PathState {
  last: number;
  turn: number;
  history: number;
}

export const FIRST_STATE: PathState = { last: EDGE, turn: EDGE, history: EDGE };
export const MAX_SPANS = 10;
