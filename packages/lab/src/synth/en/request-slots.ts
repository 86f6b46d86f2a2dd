import type { Request } from './corpus.js';
import { type Slot, slotValue, wordBefore } from './utterance.js';

interface SlotClass {
  names: string;
  /** How a bot asks for the value. */
  ask: string;
}

/** Slots of one class look alike to a reader, so a bare value can't say which of two it replaces. */
const CLASSES: readonly SlotClass[] = [
  {
    names: 'place_name city state country geographic_poi poi location_name house_place LOCATION',
    ask: '[[Where?|Where exactly?|Which location?|For which place?|Can you tell me the location?|Where do you mean?]]',
  },
  {
    names: 'date timeRange DATE',
    ask: '[[When?|For when?|For which day?|What date?|When would that be?|When did you have in mind?]]',
  },
  { names: 'time', ask: '[[What time?|At what time?|For when?|What time should I use?|When exactly?]]' },
  {
    names: 'person relation PERSON party_size_description',
    ask: '[[Who?|Which person?|Who do you mean?|Which contact?|Can you give me a name?]]',
  },
  {
    names: 'party_size_number',
    ask: '[[For how many people?|How many guests?|How large is your party?|How many?]]',
  },
  {
    names:
      'artist artist_name track album song_name entity_name playlist playlist_name object_name movie_name radio_name audiobook_name game_name podcast_name',
    ask: '[[Which one?|What name?|Which one did you have in mind?|Can you give me the name?]]',
  },
  {
    names: 'service media_type app_name',
    ask: '[[Which service?|From which source?|Which one should I use?]]',
  },
  { names: 'business_name restaurant_name', ask: '[[Which company?|Which business?|What is the name?]]' },
  {
    names: 'food_type served_dish cuisine ingredient',
    ask: '[[What kind of food?|Which dish?|What would you like?]]',
  },
  { names: 'news_topic definition_word', ask: '[[Which topic?|About what?|What are you interested in?]]' },
  { names: 'year', ask: '[[From which year?|Which period?|From when?]]' },
  { names: 'color_type', ask: '[[Which colour?|What color would you like?]]' },
  { names: 'music_genre genre', ask: '[[Which genre?|What kind?]]' },
  { names: 'restaurant_type business_type', ask: '[[What kind of place?|What are you looking for?]]' },
  { names: 'list_name', ask: '[[Which list?|Which one?]]' },
  { names: 'currency_name', ask: '[[Which currency?|In what currency?]]' },
  { names: 'rating_value best_rating', ask: '[[How many?|What rating?]]' },
  { names: 'condition_temperature condition_description', ask: '[[Which conditions?|What should I check?]]' },
];

const CLASS_OF = new Map(
  CLASSES.flatMap((entry) => entry.names.split(' ').map((name) => [name, entry] as const)),
);
const PREPOSITIONS = new Set(['in', 'at', 'on', 'for', 'to', 'from', 'with', 'by', 'about', 'of']);

const ARTICLE = /^(?:the|an?|my|this|next)$/;
const TIME = /\d|day|week|month|year|hour|minute|tomorrow|night|noon|\b[ap]\.? ?m\b|clock|(?:st|nd|rd|th)\b/i;

/** A slot that a follow-up can name without doubt. */
export interface OpenSlot extends Slot {
  ask: string;
  /** The preposition before the value, or ''. */
  preposition: string;
  /** Another slot of the class stands in the request, so only the preposition tells them apart. */
  needsPreposition: boolean;
  /** Values of one pool fit each other's sentences. */
  pool: string;
}

export function openSlots(request: Request): OpenSlot[] {
  return request.slots.flatMap((slot) => {
    const slotClass = CLASS_OF.get(slot.name);
    if (
      !slotClass ||
      /'s?$|^(?:here|now|me|my|this|that|the|area|near\w*|local)$/i.test(slotValue(request, slot))
    )
      return [];
    if (/^(?:\w|'s)/.test(request.text.slice(slot.end))) return [];
    const before = wordBefore(request, slot);
    const preposition = PREPOSITIONS.has(before) ? before : '';
    const rivals = request.slots.filter((other) => other !== slot && CLASS_OF.get(other.name) === slotClass);
    const isGlued = (other: Slot): boolean => other.start - slot.end < 3 && slot.start - other.end < 3;
    if (rivals.some((other) => !preposition || isGlued(other) || wordBefore(request, other) === before))
      return [];
    if (slot.name === 'time' && request.slots.some(({ name }) => name === 'timeofday')) return [];
    if (/^(?:date|time|timeRange|DATE)$/.test(slot.name) && !TIME.test(slotValue(request, slot))) return [];
    if (before === 'on' && /^to(?:day|morrow|night)/.test(slotValue(request, slot))) return [];
    // The questions' slots come from a tagger that errs, so there the words on both sides must agree.
    const after = /^ \w+/.exec(request.text.slice(slot.end))?.[0] ?? '';
    const context =
      request.intent === 'question'
        ? `${after} ${before}`
        : preposition || (ARTICLE.test(before) ? before : '');
    const pool = `${request.intent} ${slot.name} ${context}`;
    return [{ ...slot, ask: slotClass.ask, preposition, needsPreposition: rivals.length > 0, pool }];
  });
}
