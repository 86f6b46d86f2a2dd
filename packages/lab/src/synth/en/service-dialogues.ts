import type { Random } from 'random-js';
import type { Step } from '../dialogue-rows.js';
import type { Dialogue } from './corpus.js';
import { append } from './phrase.js';
import { nameOffer, OFFER_NOUNS, type Offer } from './service-reference.js';
import { type OpenRequest, openRequest, withAnswer } from './service-request.js';
import type { DialogueSource } from './source.js';
import { standsAlone } from './stands-alone.js';
import { slotValue } from './utterance.js';

type Turn = Dialogue['turns'][number];

interface State {
  offer?: Offer | undefined;
  request?: OpenRequest | undefined;
  cities: Set<string>;
}

const SOCIAL = /^(?:AFFIRM|NEGATE|THANK_YOU|GOODBYE|SELECT|NEGATE_INTENT|AFFIRM_INTENT)$/;
const NOT_ONLY_SOCIAL =
  /\b(?:book|play|reserv|buy|purchas|schedul|watch|visit|add|ticket|appointment|one\b|there\b|they\b|he\b|she\b|(?:that|this|the) (?:hotel|place|flight|bus|car|song|movie|event|house|rest|apart|prop|doctor|dent|salon))/i;
const SENTENCE = /\b(?:i|we)(?:'m|'d|'ll|'re| am| are| would| will| want| need| prefer| plan)\b/i;
const NEW_SEARCH = /\b(?:find|search|look(?:ing)? for)\b/i;
const LEANS = /\b(?:the (?!\d|weather)|dates?\b|times?\b|near|area|destination|tickets?\b)/i;
const ALTERNATIVE =
  /^(?:[\w ]{2,10}[,.] )?(?:what|is|are|any|do|can|could|find|show|please)\b[^.?!,]*\b(?:else|(?:other|another) (?:option|suggestion|choice|recommendation)s?)\b[^.?!,]*[.?]?$/i;
const IN_CITY =
  /(\b(?:weather(?: like)?|hotels?|restaurants?|attractions|to do|to eat|to stay|to visit|house|events?) )there\b/i;
const TO_PLACE = /(\b(?:cab|taxi|ride)(?: to (?:get|go|take me))? )there\b/i;

/** Task dialogues with acts and slots. A turn whose label is in doubt stays in the history and gives no row. */
export function serviceDialogues(dialogues: readonly Dialogue[], random: Random): DialogueSource {
  const queue = random.shuffle([...dialogues]);
  const openings = dialogues.flatMap(({ turns }) => turns.slice(0, 1)).filter(isNewSearch);
  return () => {
    const dialogue = queue.pop();
    if (!dialogue) return undefined;
    const state: State = { cities: new Set() };
    const steps = dialogue.turns.flatMap((turn, index): Step[] => {
      const { role, text } = turn;
      const restored =
        role === 'user' && index > 0 ? label(turn, dialogue.turns[index - 1], state) : undefined;
      follow(turn, restored, state);
      if (role === 'bot') return [{ role, text }];
      // Thanks and assent are half of all turns; a sample of them is enough.
      const isKept =
        restored !== undefined &&
        (restored !== text || turn.slots.length > 0 || isNewSearch(turn) || random.bool(0.3));
      const step: Step = {
        role,
        text,
        restored: restored ?? text,
        ...(!isKept && { only: 'history' as const }),
      };
      const addsTopic = index > 1 && openings.length > 0 && random.bool(0.03);
      return addsTopic ? [{ role, text: random.pick(openings).text, only: 'row' }, step] : [step];
    });
    return { id: dialogue.id, steps };
  };
}

function isNewSearch({ acts, text }: Turn): boolean {
  return acts.includes('INFORM_INTENT') && NEW_SEARCH.test(text) && !LEANS.test(text) && standsAlone(text);
}

function label(
  turn: Turn,
  previous: Turn | undefined,
  { offer, request, cities }: State,
): string | undefined {
  const { text, acts, slots } = turn;
  const only = (...allowed: string[]): boolean => acts.every((act) => allowed.includes(act));
  if (acts.every((act) => SOCIAL.test(act)) && slots.length === 0 && !NOT_ONLY_SOCIAL.test(text)) return text;
  if (isNewSearch(turn)) return text;
  const [city] = cities;
  if (acts.includes('INFORM_INTENT') && standsAlone(text.replace(/ there\b/, ''))) {
    if (
      cities.size === 1 &&
      IN_CITY.test(text) &&
      !/book|reserv/i.test(text) &&
      city &&
      !text.includes(city)
    ) {
      return text.replace(IN_CITY, (_, head) => `${head}in ${city}`);
    }
    if (
      offer &&
      /^(?:restaurant|hotel|property|attraction|stylist)/.test(offer.slot) &&
      TO_PLACE.test(text) &&
      slots.length === 0
    ) {
      return text.replace(TO_PLACE, (_, head) => `${head}to ${offer.name}`);
    }
  }
  // An answer in a whole sentence says enough; merged into the request, it would lose words.
  if (only('INFORM', 'NEGATE', 'AFFIRM') && slots.length > 0 && SENTENCE.test(text) && standsAlone(text))
    return text;
  if (request && only('INFORM', 'NEGATE', 'REQUEST_ALTS')) {
    const merged = withAnswer(request, turn, previous?.acts.includes('REQUEST') ?? false);
    if (merged) return merged.text;
  }
  if (!offer) return undefined;
  if (only('REQUEST', 'AFFIRM')) return acts.includes('REQUEST') ? nameOffer(text, offer) : undefined;
  if (
    only('AFFIRM_INTENT', 'SELECT', 'INFORM_INTENT', 'INFORM') &&
    /\b(?:play|watch|visit|rent|see) (?:it|th)/i.test(text)
  ) {
    return nameOffer(text, offer);
  }
  const asksForOther =
    only('REQUEST_ALTS') &&
    ALTERNATIVE.test(text) &&
    !/\b(?:dates?|times?|days?|than|besides|instead|th\w+ area)\b/i.test(text);
  return asksForOther && previous?.text.includes(offer.name)
    ? append(text, `besides ${offer.name}`)
    : undefined;
}

/** Keeps track of what later turns can point at. */
function follow(turn: Turn, restored: string | undefined, state: State): void {
  for (const slot of turn.slots) {
    if (/city|^(?:location|area|destination|origin|where_to|to_location|from_location)$/.test(slot.name)) {
      state.cities.add(slotValue(turn, slot));
    }
  }
  const named = turn.slots.filter(({ name }) => name in OFFER_NOUNS);
  const [slot] = named;
  if (turn.role === 'bot') {
    if (!turn.acts.some((act) => /^(?:OFFER|CONFIRM)$/.test(act))) return;
    const isSame = state.offer !== undefined && turn.text.includes(state.offer.name) && named.length <= 1;
    if (!isSame)
      state.offer = slot && named.length === 1 ? { name: slotValue(turn, slot), slot: slot.name } : undefined;
    return;
  }
  if (turn.acts.includes('INFORM_INTENT')) state.request = openRequest(turn);
  else state.request = state.request && restored ? withAnswer(state.request, turn, true) : undefined;
}
