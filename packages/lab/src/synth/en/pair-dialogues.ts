import type { Random } from 'random-js';
import type { Step } from '../dialogue-rows.js';
import type { Request } from './corpus.js';
import { phrase, pickOther } from './phrase.js';
import { addTo, CORRECTION } from './request-dialogues.js';
import { requestReply } from './request-reply.js';
import { leadIn, swapTurn } from './small-talk.js';
import type { DialogueSource } from './source.js';
import { standsAlone } from './stands-alone.js';

/** Where a request differs from others: the words around the place, and what stands in it. */
interface Gap {
  before: string;
  value: string;
  after: string;
}

const LEAD = /\b(?:(?:in|on|at|for|to|from|with|by) )?(?:(?:the|an?|my) )?$/;
const OPENS = /\b(?:in|on|at|for|from|with|by|of|about|the|an?|my)$/;
const FUNCTION_WORD =
  /^(?:a|an|the|my|your|our|i|i'm|me|you|we|is|are|was|were|be|been|am|do|does|did|have|has|had|can|could|will|would|should|to|of|in|on|at|for|from|with|by|about|and|or|if|so|up|out|off|not|no|please|now|any|some|all|what|what's|who|when|where|why|which|how|many|much|like|get|go|yet|right|currently)$/;
const LONGEST_VALUE = 3;
const CONTEXT = 3;
/** Fewer values than this are mostly synonyms, which nobody would swap. */
const FEWEST_VALUES = 5;

/**
 * Swaps and complete turns from requests without slots. Two requests of one intent that share the words around a
 * phrase show that their phrases can take each other's place.
 */
export function pairDialogues(all: readonly Request[], random: Random): DialogueSource {
  const requests = all.filter(({ text }) => standsAlone(text) && /^(?:\S+ ){3,24}\S+$/.test(text));
  const byIntent = new Map<string, Request[]>();
  const values = new Map<string, string[]>();
  const frame = (intent: string, { before, after }: Gap): string =>
    [intent, ...before.trim().split(' ').slice(-CONTEXT), '_', after.trim().split(/[ ?.]/)[0]]
      .join(' ')
      .toLowerCase();
  for (const request of requests) {
    addTo(byIntent, request.intent, request);
    for (const gap of gapsOf(request.text)) addTo(values, frame(request.intent, gap), gap.value);
  }

  function swap({ text, intent }: Request): Step | undefined {
    for (const gap of random.shuffle(gapsOf(text))) {
      const others = [...new Set(values.get(frame(intent, gap)))];
      const value = others.length >= FEWEST_VALUES ? pickOther(random, others, gap.value) : undefined;
      if (
        !value ||
        value.split(' ').some((word) => text.toLowerCase().includes(word.toLowerCase().slice(0, 4)))
      )
        continue;
      const lead = LEAD.exec(gap.before)?.[0] ?? '';
      const words = random.pick([lead, /(?:\b(?:the|an?|my) )?$/.exec(lead)?.[0] ?? '']) + value;
      const turn = random.bool(0.75) ? swapTurn(random, words) : phrase(random, CORRECTION, { value: words });
      return { role: 'user', text: turn, restored: gap.before + value + gap.after, only: 'row' };
    }
    return undefined;
  }

  return () => {
    if (requests.length === 0) return undefined;
    const request = random.pick(requests);
    const next = random.pick(random.bool(0.6) ? (byIntent.get(request.intent) ?? requests) : requests);
    const steps: Step[] = [
      { role: 'user', text: request.text },
      { role: 'bot', text: requestReply(random, { ...request, slots: [] }) },
    ];
    const swapped = swap(request);
    if (swapped) steps.push(swapped);
    if (random.bool(0.5)) steps.push({ role: 'user', text: leadIn(random) + next.text, only: 'row' });
    return { id: String(request.id), steps };
  };
}

/** Each run of content words that follows a preposition or a determiner. */
function gapsOf(text: string): Gap[] {
  const [, body = '', mark = ''] = /^(.*?)([?.!]*)$/s.exec(text) ?? [];
  const words = body.split(' ');
  const isContent = (word?: string): boolean =>
    word !== undefined && /^[\w$'-]+$/.test(word) && !FUNCTION_WORD.test(word.toLowerCase());
  return words.flatMap((_, start) => {
    let end = start;
    while (isContent(words[end])) end++;
    const before = words.slice(0, start).join(' ');
    if (start < 2 || end === start || end - start > LONGEST_VALUE || !OPENS.test(before)) return [];
    const after = ['', ...words.slice(end)].join(' ') + mark;
    return [{ before: `${before} `, value: words.slice(start, end).join(' '), after }];
  });
}
