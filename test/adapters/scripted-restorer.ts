import type { Conversation, Restorer } from 'restitch';

export const PARIS = "What's the weather in Paris?";
export const FOLLOW_UP = 'and in Rome?';
export const ROME = "What's the weather in Rome?";

/**
 * Stands where the model would, with one rule: "and in X?" repeats the latest user turn that has "in Y", with X.
 * With `eager`, any other turn gets the first turn put before it, as a bad rewrite might. `seen` holds its inputs.
 */
export function scriptedRestorer({ eager = false } = {}): Restorer & { seen: Conversation[] } {
  const seen: Conversation[] = [];
  return {
    seen,
    async restore({ history, text }) {
      seen.push({ history: [...history], text });
      const turns = history.filter(({ role }) => role === 'user').map((turn) => turn.restored ?? turn.text);
      if (turns.length === 0) return { declined: 'first-turn' };
      const place = /^and (in .+)$/.exec(text)?.[1];
      const frame = turns.findLast((turn) => /^(?!and ).+ in /.test(turn));
      if (place && frame) return { restored: frame.replace(/ in .+$/, () => ` ${place}`), confidence: 0.9 };
      return eager ? { restored: `${turns[0]} ${text}`, confidence: 0.9 } : { declined: 'complete' };
    },
  };
}
