import type { Finding, Withheld } from '../decision.js';
import { gate } from '../gate.js';
import type { Entry } from '../stores/store.js';
import { isBareValue, isOpenOffer } from './questions.js';

/** `auto` replaces the host's text except where the bot may parse it. */
export type Replace = 'auto' | 'always' | 'never';

export interface HostPolicy {
  name: string;
  replace: Replace;
  /** The host's own word that the bot will parse this turn. */
  parsed?: 'prompt' | 'command' | 'card';
  /** Parts of the turn, such as mentions, that must stand unchanged in any text that replaces it. */
  mentions?: readonly string[];
  /** The turn needed a session and has none. */
  sessionless?: boolean;
}

/** Why a restored turn must not replace the host's text, if there is a reason. */
export function withheld(
  { original, restored }: Finding,
  { replace, parsed, mentions }: HostPolicy,
  entries: readonly Entry[],
): Withheld | undefined {
  if (replace === 'never') return 'never';
  if (mentions?.some((mention) => original.includes(mention) && !restored.includes(mention)))
    return 'mention';
  // A turn that copied "/ban" from the history would run it.
  if (gate(restored) === 'command') return 'command';
  return replace === 'always' ? undefined : (parsed ?? awaited(original, entries));
}

/** What the bot is waiting for, going by its latest replies. */
function awaited(turn: string, entries: readonly Entry[]): 'prompt' | 'answer' | undefined {
  const latest = entries.slice(entries.findLastIndex(({ role }) => role === 'user') + 1);
  if (latest.some(isPrompt)) return 'prompt';
  if (!isBareValue(turn)) return undefined;
  if (latest.some(({ expects }) => expects === 'answer')) return 'answer';
  // A prompt stays open when its validator turns a value down in a plain message.
  const since = entries.findLastIndex(isPrompt);
  const open = entries
    .slice(since + 1)
    .every(({ role, text }) => (role === 'user' ? isBareValue(text) : !isOpenOffer(text)));
  return since >= 0 && open ? 'prompt' : undefined;
}

function isPrompt({ expects }: Entry): boolean {
  return expects === 'prompt' || expects === 'code';
}
