import type { Random } from 'random-js';
import type { Request } from './corpus.js';
import { capitalise, phrase } from './phrase.js';
import { slotValue } from './utterance.js';

const REPLIES: readonly (readonly [intent: RegExp, pattern: string])[] = [
  [
    /weather/i,
    '[[It will be|Expect it to be|It looks|Right now it is]] [[sunny|cloudy|dry and mild|wet and windy|clear|foggy]][[, with a high of <<n>> degrees| and <<n>> °F|, with a <<n>>% chance of rain|]].',
  ],
  [
    /play/i,
    '[[Playing <<value>>.|Now playing <<value>>.|Here is <<value>>.|Starting it now.|Sure, here you go.]]',
  ],
  [
    /set|send|add|post|order|book|ticket|taxi/i,
    "[[Done|OK|All set|Sure|Got it]][[.|, that's confirmed.|, it's taken care of.|: <<value>>.|. Anything else?|. I have <<value>> down. Is that right?]]",
  ],
  [/remove|iot|volume/i, '[[Done.|OK.|Okay, done.|No problem.|Sure thing. Anything else?]]'],
  [
    /./,
    "[[Here is what I found[[| for <<value>>| on <<value>>]].|I found <<n>> results[[| for <<value>>]].[[| Want to hear them?]]|[[Sorry, |]]I couldn't find anything[[| for <<value>>]].|There are <<n>> matches.|Let me check. It's on your screen now.]]",
  ],
];

/** A plausible reply to a request, or '' for a host that records none. */
export function requestReply(random: Random, request: Request): string {
  if (random.bool(0.3)) return '';
  const value = request.slots.map((slot) => slotValue(request, slot)).sort((a, b) => b.length - a.length)[0];
  if (!value) return phrase(random, '[[OK.|Sure.|Here you go.|All right. Anything else?|One moment.]]');
  const pattern = REPLIES.find(([intent]) => intent.test(request.intent))?.[1] ?? '';
  return capitalise(phrase(random, pattern, { value, n: String(random.integer(2, 95)) }));
}
