import type { Random } from 'random-js';
import type { Step } from '../dialogue-rows.js';
import { weighted } from '../weighted.js';
import type { Request } from './corpus.js';
import { append, phrase, pickOther } from './phrase.js';
import { requestReply } from './request-reply.js';
import { type OpenSlot, openSlots } from './request-slots.js';
import { leadIn, smallTalk, swapTurn } from './small-talk.js';
import type { DialogueSource } from './source.js';
import { standsAlone } from './stands-alone.js';
import { slotValue, withValue } from './utterance.js';

export const CORRECTION =
  "[[[[sorry,|sorry|no,|no|oops,|actually|actually,|wait,|no wait,|my mistake,]] [[i meant|i mean|i said|make it|make that|it should be|||]] <<value>>|[[i meant|make it|make that|let's do|change it to|change that to|try]] <<value>>[[| instead| please]]|[[actually|no,|]] <<value>> instead]]";
const ADDITION =
  '[[[[only|just|but|and|oh and|i mean|]] <<words>>|<<words>> [[please|only|if possible|i mean]]]]';
const ANSWER = "[[||||um|oh,|let's say|i think|probably]] <<value>>[[||| please|, thanks]]";
/** After a request of the same kind, these could mean the thing that it named. */
const DEFINITE =
  /\b(?:the|my) (?:list|email|mail|meeting|song|event|playlist|track|tune|album|artist|book|movie|order|alarm|reminder|train|podcast|recipe|game)\b|\b(?:reply|respond|next|previous|current|resume)\b/i;
const DANGLING =
  /\b(?:the|a|an|my|of|in|on|at|to|for|from|and|is|are|was|be|go|get|me|i|close|near|nearby|far|next|according|married|away|distance|listen)$/i;

/** Swaps, corrections, added constraints and clarifications on real requests, and as many complete turns. */
export function requestDialogues(all: readonly Request[], random: Random): DialogueSource {
  const requests = all.filter(
    ({ text }) => text.includes(' ') && !/ (?:of|the|a|to)$/.test(text) && standsAlone(text),
  );
  const slotted = requests.filter((request) => openSlots(request).length > 0);
  const byIntent = new Map<string, Request[]>();
  const pools = new Map<string, string[]>();
  for (const request of requests) {
    addTo(byIntent, request.intent, request);
    for (const slot of openSlots(request)) addTo(pools, slot.pool, slotValue(request, slot));
  }

  /** Gives one slot another value, and says so as a swap or a correction. */
  function change(request: Request): { step: Step; request: Request } | undefined {
    const slots = openSlots(request);
    if (slots.length === 0) return undefined;
    const slot = random.pick(slots);
    const old = slotValue(request, slot);
    const value = pickOther(random, pools.get(slot.pool) ?? [], old);
    if (!value || /\b(?:battle|university|president|king|queen) /.test(request.text)) return undefined;
    if (request.text.toLowerCase().includes(value.toLowerCase())) return undefined;
    const canLead =
      slot.preposition !== '' && !/^(?:of|about)$/.test(slot.preposition) && !/listen to/i.test(request.text);
    if (slot.needsPreposition && !canLead) return undefined;
    const leads = slot.needsPreposition || (canLead && random.bool(0.4));
    const words = leads
      ? `${slot.preposition} ${value}`
      : slot.pool.endsWith(' the')
        ? `the ${value}`
        : value;
    const text = weighted(random, [
      [62, () => swapTurn(random, words)],
      [34, () => phrase(random, CORRECTION, { value: words })],
      [4, () => phrase(random, '[[no,|sorry,|i said|]] <<words>>[[,|]] not <<old>>', { words, old })],
    ])();
    if (leads && /\b(?:same for|change (?:it|that) to)\b/.test(text)) return undefined;
    const next = withValue(request, slot, value);
    return { step: { role: 'user', text, restored: next.text }, request: next };
  }

  /** Says a request without its last constraint, which then follows alone, asked for or not. */
  function inTwoParts(request: Request): Step[] | undefined {
    const slot = openSlots(request).find((open) => isDetachable(request, open));
    if (!slot) return undefined;
    const value = slotValue(request, slot);
    const words = `${slot.preposition} ${value}`.trim();
    const head = request.text.slice(0, slot.start).trimEnd();
    const base = head.slice(0, head.length - slot.preposition.length).replace(/[\s,]+$/, '');
    if (!base.includes(' ') || DANGLING.test(base)) return undefined;
    const text = base + request.text.slice(slot.end).trim();
    const restored = append(text, words);
    if (random.bool(0.4)) {
      const addition = random.bool(0.3) ? swapTurn(random, words) : phrase(random, ADDITION, { words });
      if (addition.startsWith('same for')) return undefined;
      const reply = requestReply(random, { ...request, slots: [] });
      return [
        { role: 'user', text },
        { role: 'bot', text: reply },
        { role: 'user', text: addition, restored },
      ];
    }
    return [
      { role: 'user', text },
      { role: 'bot', text: phrase(random, `[[Sure.|OK.|Of course.|Happy to help.|||]] ${slot.ask}`) },
      ...(random.bool(0.4) ? [complete(request, false)] : []),
      { role: 'user', text: phrase(random, ANSWER, { value: random.bool(0.35) ? words : value }), restored },
    ];
  }

  /** A turn to leave alone, as an alternative that stays out of the history. */
  function complete(last: Request, mayShareIntent = true): Step {
    if (random.bool(0.14)) return { role: 'user', text: smallTalk(random), only: 'row' };
    let next = random.pick(requests);
    if (mayShareIntent && random.bool(0.5)) next = random.pick(byIntent.get(last.intent) ?? requests);
    if (mayShareIntent && random.bool(0.2)) next = change(last)?.request ?? next;
    const text = mayLeanOn(next, last) ? smallTalk(random) : leadIn(random) + next.text;
    return { role: 'user', text, only: 'row' };
  }

  return () => {
    if (slotted.length === 0) return undefined;
    const steps: Step[] = [];
    const say = (request: Request): void => {
      steps.push({ role: 'user', text: request.text }, { role: 'bot', text: requestReply(random, request) });
    };
    let request = random.pick(slotted);
    const id = String(request.id);
    const earlier = random.pick(requests);
    if (random.bool(0.35) && !mayLeanOn(request, earlier)) say(earlier);
    const parts = random.bool(0.6) ? inTwoParts(request) : undefined;
    if (parts) steps.push(...parts, { role: 'bot', text: requestReply(random, request) });
    else say(request);
    for (let turns = random.pick(parts ? [0, 0, 1, 2] : [1, 1, 1, 2, 3]); turns > 0; turns--) {
      if (random.bool(0.9)) steps.push(complete(request));
      const changed = change(request);
      if (!changed) break;
      request = changed.request;
      steps.push(changed.step, { role: 'bot', text: requestReply(random, request) });
    }
    if (random.bool(0.4)) steps.push(complete(request));
    return { id, steps };
  };
}

export function addTo<T>(map: Map<string, T[]>, key: string, value: T): void {
  const list = map.get(key) ?? [];
  list.push(value);
  map.set(key, list);
}

function isDetachable({ text, intent }: Request, slot: OpenSlot): boolean {
  if (!/^[\s.?!]*$/.test(text.slice(slot.end)) || slot.preposition === 'of') return false;
  if (intent === 'question') return slot.preposition === 'in';
  return slot.preposition !== '' || (/^(?:date|timeRange)$/.test(slot.name) && slot.pool.endsWith(' '));
}

/** Whether a request that stands alone might still be read as continuing the last one. */
function mayLeanOn(next: Request, last: Request): boolean {
  const domain = ({ intent }: Request): string =>
    /weather|music|play/i.exec(intent)?.[0].toLowerCase() ?? intent.split('_')[0] ?? '';
  if (domain(next) !== domain(last) || next.intent === 'question') return false;
  const hasPlace = ({ slots }: Request): boolean =>
    slots.some(({ name }) => /place|city|state|country|poi/.test(name));
  return DEFINITE.test(next.text) || next.text.split(' ').length < 3 || (hasPlace(last) && !hasPlace(next));
}
