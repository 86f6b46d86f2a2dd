import { append } from './phrase.js';

/** What a service bot has offered: its name, and the slot that held it. */
export interface Offer {
  name: string;
  slot: string;
}

/** The common nouns by which users point at each kind of offer. */
export const OFFER_NOUNS: Readonly<Record<string, string>> = {
  restaurant_name: 'restaurant|place',
  hotel_name: 'hotel|place',
  property_name: 'apartment|property|place',
  attraction_name: 'attraction|place',
  stylist_name: 'salon|stylist|place',
  dentist_name: 'dentist',
  doctor_name: 'doctor',
  event_name: 'event|game|concert|match|show',
  movie_name: 'movie|film',
  title: 'movie|film',
  song_name: 'song|track',
  car_name: 'car',
};

const ASSENT =
  /^(?:(?:yes|yeah|yep|yup|ok|okay|sure|great|perfect|good|fine|correct|right|thanks|thank you|cool|alright|exactly|(?:that|this|it)(?:'s| is| sounds| seems| looks)(?: all| very)? \w+(?: (?:to|for|with) me)?|sounds \w+|that works(?: for me)?)[,.!]+ *|(?:yes|ok|okay) )*/i;
const ATTRIBUTE =
  '(?:(?:street|full|exact) )?address|(?:(?:phone|contact|telephone) )+number|(?:(?:average|user|star) )?rating|price(?: range)?|genre|cuisine|location|rent|entry fee|director';
const BARE_ATTRIBUTES = new RegExp(
  `\\bthe (?:${ATTRIBUTE})(?:,? and (?:the )?(?:${ATTRIBUTE}))?(?:,? please)?[.?]*$`,
  'i',
);
const BARE_FACILITY =
  /^(?:is there (?:any )?(?:live music|wi-?fi|an entry fee)|(?:are pets|is smoking) allowed|is (?:liquor|alcohol) (?:served|available))[.?]*$/i;
const ACTION =
  /\b(play|book|watch|see|reserve|rent|visit) (?:it|that one|this one)\b(?! for (?:\w+ )?(?:people|\d))/i;
const SUBJECT =
  /\b(is|does|do|are|will|did|was|if|whether|where|when|what) (it|they|he|she)\b(?!'| (?:possible|take|be possible))/i;

/** Puts the offer in the place of the first word that points at it, or gives nothing where that is in doubt. */
export function nameOffer(text: string, offer: Offer): string | undefined {
  const assent = ASSENT.exec(text)?.[0] ?? '';
  const [, first = '', rest = ''] = /^([^.?!]*[.?!]*)(.*)$/s.exec(text.slice(assent.length)) ?? [];
  if (text.toLowerCase().includes(offer.name.toLowerCase())) return undefined;
  if (/\b(?:venue|theat(?:er|re)s?|cab|ride|trip|bus|flights?|wind\w*|humid\w*|station|fare)\b/i.test(text))
    return undefined;
  const named = nameIn(first, offer, rest.trim() === '');
  return named && assent + named + rest;
}

function nameIn(sentence: string, { name, slot }: Offer, isLast: boolean): string | undefined {
  const isWork = /^(?:movie_name|title|song_name|car_name|event_name)$/.test(slot);
  const rules: (readonly [RegExp, (...groups: string[]) => string | undefined])[] = [
    [
      new RegExp(
        `\\b(?:the|this|that) (?:${OFFER_NOUNS[slot]})\\b(?! (?:type|genre|address|location|name|phone|rating|number|date|time|ticket))`,
        'i',
      ),
      () => name,
    ],
    [/\b(?:their|its|his)\b/i, () => `${name}'s`],
    [ACTION, (_, verb) => (slot === 'restaurant_name' && verb === 'book' ? undefined : `${verb} ${name}`)],
    [
      SUBJECT,
      (_, verb = '', pronoun = '') =>
        isWork && pronoun !== 'it' ? undefined : withSubject(verb, name, sentence),
    ],
  ];
  const [match] = rules
    .map(([pattern, replace]) => ({ found: pattern.exec(sentence), replace }))
    .filter(({ found }) => found)
    .sort((a, b) => (a.found?.index ?? 0) - (b.found?.index ?? 0));
  if (match?.found) {
    const { index, 0: words } = match.found;
    const replacement = match.replace(...match.found);
    if (!replacement || /\b(?:and|it|they|that|this)\b/i.test(sentence.slice(4, index))) return undefined;
    return sentence.slice(0, index) + replacement + sentence.slice(index + words.length);
  }
  if (!isLast || /\b(?:it|they|that|this|them)\b/i.test(sentence)) return undefined;
  if (BARE_ATTRIBUTES.test(sentence)) return append(sentence, `of ${name}`);
  return BARE_FACILITY.test(sentence) ? append(sentence, `at ${name}`) : undefined;
}

/** A name is singular, so "do they" becomes "does Luna". After "if they" the verb would need a new form. */
function withSubject(verb: string, name: string, sentence: string): string | undefined {
  if (/\b(?:if|whether|where|when|what) they\b/i.test(sentence)) return undefined;
  const singular = { do: 'does', Do: 'Does', are: 'is', Are: 'Is' }[verb] ?? verb;
  return `${singular} ${name}`;
}
