import { append } from './phrase.js';
import { standsAlone } from './stands-alone.js';
import { slotValue, type Utterance } from './utterance.js';

/** A one-sentence request that later answers can extend, with the value of each slot so far. */
export interface OpenRequest {
  text: string;
  values: ReadonlyMap<string, string>;
}

const PREPOSITIONS: readonly (readonly [slot: RegExp, preposition: string])[] = [
  [/^(?:city|location|area|city_of_event|pickup_city|where_to)$/, 'in'],
  [/^(?:origin|origin_city|from_location)$/, 'from'],
  [/^(?:destination|destination_city|to_location|recipient_account_name)$/, 'to'],
  [/^(?:date|departure_date|leaving_date|show_date|visit_date|appointment_date|event_date)$/, 'on'],
  [/^(?:time|appointment_time|leaving_time|event_time|theater_name|restaurant_name)$/, 'at'],
];

/** Words that only carry a value. An answer with any other word says more than its slots do. */
const CARRIERS = new Set(
  `i i'm i'd i'll am would like want need to it it's is be will should please the in on at for from and a can could you
  look search find try check make let's go going leave leaving depart departing travel traveling prefer around near
  something somewhere one's area city date time how what about do no sorry actually instead change rather thanks
  ok okay maybe think that me looking plan planning heading`.split(/\s+/),
);

export function openRequest(turn: Utterance): OpenRequest | undefined {
  const isPlain =
    /^[^.?!,]+(?:, please)?[.?!]?$/.test(turn.text) && !/\b(?:and|so|because|but|the (?!\d))/.test(turn.text);
  if (!isPlain || !standsAlone(turn.text)) return undefined;
  return { text: turn.text, values: new Map(turn.slots.map((slot) => [slot.name, slotValue(turn, slot)])) };
}

/** Merges a turn's values into the request: a known slot is replaced, and one that was asked for is appended. */
export function withAnswer(
  request: OpenRequest,
  turn: Utterance,
  wasAsked: boolean,
): OpenRequest | undefined {
  const slots = [...turn.slots].sort((a, b) => a.start - b.start);
  const around = slots.reduceRight(
    (text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`,
    turn.text,
  );
  const words = around.toLowerCase().match(/[\w']+/g) ?? [];
  if (slots.length === 0 || slots.length > 2 || !words.every((word) => CARRIERS.has(word))) return undefined;
  let { text } = request;
  const values = new Map(request.values);
  for (const slot of slots) {
    const value = slotValue(turn, slot);
    const old = values.get(slot.name);
    const preposition = PREPOSITIONS.find(([name]) => name.test(slot.name))?.[1];
    if (!preposition || (old === undefined && !wasAsked) || text.includes(value)) return undefined;
    if (old === undefined)
      text = append(text, attach(preposition, value, turn.text.slice(0, slot.start), text));
    else if (
      preposition === 'on' &&
      /^\d|^the |day|tomorrow/.test(`${old}`) !== /^\d|^the |day|tomorrow/.test(value)
    )
      return undefined;
    else text = text.replace(old, () => value);
    values.set(slot.name, value);
  }
  return { text, values };
}

/** The user's own preposition and article where they typed one. */
function attach(preposition: string, value: string, before: string, request: string): string {
  const [, typed, article = ''] = /(?:\b(in|on|at|from|near|around) )?(\bthe )?$/i.exec(before) ?? [];
  if (!typed && preposition === 'on' && /^(?:to|next|this|later|day after)/i.test(value))
    return article + value;
  const usual = preposition === 'to' && /hotel|room|stay/i.test(request) ? 'in' : preposition;
  const isArea = usual === 'in' && article !== '';
  return `${typed?.toLowerCase() ?? usual} ${isArea ? '' : article.toLowerCase()}${value}`;
}
