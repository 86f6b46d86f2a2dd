import type { Random } from 'random-js';
import { items, phrase } from './phrase.js';

const SMALL_TALK = items(`
[[ok|okay|great|perfect|cool|awesome|alright|nice|good|got it|]] [[thanks|thank you|thanks a lot|thank you so much|cheers|thx]]
[[ok|okay|yes|yeah|yep|sure|no|nope|no thanks|yes please|not now|not right now|maybe later|alright|fine|hmm|wow|oh no]]
[[that's|that is|that was|this is]] [[great|perfect|all|all for now|all i need|helpful|wrong|not what i asked|interesting|too bad|it|fine|good to know]]
[[never mind|nevermind|forget it|stop|cancel|hold on|wait a second|start over|i'll do it myself|i changed my mind|it doesn't matter|don't worry about it]]
[[no|nope|no thanks]], [[that's it|that's all|that will be all|i'm good|nothing else|that's okay]]
[[bye|goodbye|good night|see you later|talk to you tomorrow|hello|hi again|good morning|are you still there]]
[[got it|makes sense|i see|sounds good|i didn't know that|i knew it|i appreciate it|you got it wrong|that didn't help|that works|i love it]]
[[who are you|what can you do|are you a robot|can i talk to a person|how are you|what's your name]]
`);

export function smallTalk(random: Random): string {
  return phrase(random, random.pick(SMALL_TALK));
}

/** Words that open a turn and say nothing of whether it is complete; most often none. */
export function leadIn(random: Random, chance = 0.18): string {
  if (!random.bool(chance)) return '';
  return `${phrase(random, '[[and|and|also|also,|ok|ok,|okay|now|so|thanks,|great,|oh and|actually|wait,|no,|sorry,|ok now|hmm|cool.|thanks.|yes,]]')} `;
}

/** A turn that asks the last question again for another value. */
export function swapTurn(random: Random, value: string): string {
  // A name on its own may be a new topic; a date, a number or "in Rome" is not.
  if (/^\d+$|day\b|tomorrow|^(?:in|on|at|for|to|from) /.test(value) && random.bool(0.15)) return `${value}?`;
  return phrase(
    random,
    '[[[[what about|what about|how about|how about|and|and|and what about|and how about|ok what about|now|ok, and|then what about|same for|thanks, and]] <<value>>[[?|?|]]|[[what about|how about|and]] <<value>>?|<<value>> [[then|instead]]?]]',
    { value },
  );
}
