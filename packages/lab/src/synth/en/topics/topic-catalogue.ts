import type { Random } from 'random-js';
import type { Request } from '../corpus.js';
import { items } from '../phrase.js';
import { standsAlone } from '../stands-alone.js';
import { type Slot, slotValue, wordBefore } from '../utterance.js';
import { AFFAIRS } from './affairs.js';
import { coinedNames } from './coined-names.js';
import { FEMALE_NAMES, MALE_NAMES, PEOPLE } from './people.js';
import { PLACES } from './places.js';
import { THINGS } from './things.js';
import type { TopicKind } from './topic-kind.js';
import { WORKS } from './works.js';

const KINDS = { ...WORKS, ...PEOPLE, ...PLACES, ...AFFAIRS, ...THINGS };

export type KindName = keyof typeof KINDS;

/** A kind with its lists split, and with the names and frames that real requests add. */
export interface Kind extends Pick<TopicKind, 'pronouns' | 'isPlace'> {
  id: KindName;
  nouns: string[];
  heads: string[];
  names: string[];
  openers: string[];
  frames: string[];
  foundNames: string[];
  foundFrames: string[];
}

const NAME_SLOTS: Readonly<Record<string, readonly KindName[]>> = {
  movie_name: ['movie', 'show'],
  object_name: ['movie', 'show', 'song', 'book', 'game'],
  track: ['song'],
  entity_name: ['song'],
  album: ['song'],
  city: ['city'],
  country: ['country'],
  geographic_poi: ['nature'],
  served_dish: ['food'],
  definition_word: ['concept'],
};
const RELATIVE =
  /^ (?:\w+ )?(?:jr|sr|father|mother|mom|dad|wife|husband|parents|sons?|daughters?|brothers?|sisters?|family|name|kids|children)\b/;
const PREDICATE =
  /^ (?:born|married|famous|known|from|buried|killed|dating|engaged|raised|elected|playing|located|assassinated|shot|inspired|influenced)\b/;

export function topicCatalogue(requests: readonly Request[], random: Random): Record<KindName, Kind> {
  const entries = Object.entries<TopicKind>(KINDS).map(([id, kind]) => {
    const lists = {
      nouns: kind.nouns,
      heads: kind.heads ?? '',
      names: kind.names,
      openers: kind.openers,
      frames: kind.frames,
    };
    const split = Object.entries(lists).map(([key, list]) => [key, items(list)]);
    return [id, { ...kind, ...Object.fromEntries(split), id, foundNames: [], foundFrames: [] }];
  });
  const kinds: Record<KindName, Kind> = Object.fromEntries(entries);
  const byFirstName = new Map([
    ...items(MALE_NAMES).map((name) => [name, kinds.man] as const),
    ...items(FEMALE_NAMES).map((name) => [name, kinds.woman] as const),
  ]);
  for (const request of requests) {
    for (const slot of request.slots) {
      const value = slotValue(request, slot);
      for (const id of NAME_SLOTS[slot.name] ?? []) kinds[id].foundNames.push(value);
      if (/^(?:PERSON|artist)$/.test(slot.name) && /^\S+ \S+[^s]$/.test(value)) {
        byFirstName.get(value.toLowerCase().split(' ')[0] ?? '')?.foundNames.push(value);
      }
      if (slot.name === 'artist' && /^(?:the .*|\S+)$/i.test(value)) kinds.band.foundNames.push(value);
      const [mark, ...ids] = frameOf(request, slot) ?? [];
      if (!mark || /[{}[\]<|]/.test(request.text) || !standsAlone(request.text)) continue;
      const head = request.text.slice(0, slot.start);
      const tail = request.text.slice(slot.end).replace(/^'s\b|[\s.?!]+$/g, '');
      const frame = (/^\{=?(?:in|of)\}$/.test(mark) ? head.replace(/\w+ +$/, '') : head) + mark + tail;
      for (const id of ids) kinds[id].foundFrames.push(frame);
    }
  }
  const [places = [], people = []] = [kinds.city, kinds.man].map((kind) => [
    ...kind.names,
    ...kind.foundNames,
  ]);
  for (const kind of Object.values(kinds)) kind.foundNames.push(...coinedNames(random, kind, places, people));
  return kinds;
}

/** The mark that can stand for a slot, and the kinds that the frame then suits, where the grammar is plain. */
function frameOf(request: Request, slot: Slot): [mark: string, ...kinds: KindName[]] | undefined {
  const before = wordBefore(request, slot);
  const after = request.text.slice(slot.end);
  const endsPhrase =
    /^(?:[\s.?!]*$| (?:in|on|at|to|for|about|that|and|saying|today|tomorrow|tonight|this|next|now|please)\b)/.test(
      after,
    );
  const isOwner = /^'s\b/.test(after) || /'s$/.test(slotValue(request, slot));
  const isPerson = slot.name === 'PERSON' || (slot.name === 'person' && request.intent === 'qa_factoid');
  if (isPerson) {
    if (!/^(?:did|does|has|is|was|are|were|to|of|by|killed|influenced|inspired)$/.test(before))
      return undefined;
    if (isOwner) return ["{'s}", 'man', 'woman'];
    if (RELATIVE.test(after)) return undefined;
    if (/^(?:did|does|has)$/.test(before) ? /^ \w\w/.test(after) : PREDICATE.test(after))
      return ['{}', 'man', 'woman'];
    return /^(?:to|by|killed|influenced|inspired)$/.test(before) && endsPhrase
      ? ['{o}', 'man', 'woman']
      : undefined;
  }
  if (slot.name === 'person' && /^(?:email|calendar)/.test(request.intent)) {
    if (isOwner)
      return /^(?:is|for|me|find|to|of)$/.test(before) ? ["{'s}", 'maleContact', 'femaleContact'] : undefined;
    const isObject = /^(?:to|with|from|call|email|tell|ask|meet)$/.test(before) && endsPhrase;
    return isObject ? ['{o}', 'maleContact', 'femaleContact'] : undefined;
  }
  const places = request.slots.filter(({ name }) =>
    /^(?:LOCATION|place_name|city|country|state)$/.test(name),
  );
  if (places.length === 1 && places[0] === slot && endsPhrase) {
    if (slot.name !== 'LOCATION') return before === 'in' ? ['{=in}', 'city', 'country'] : undefined;
    if (
      /^(?:in|of)$/.test(before) &&
      /^\W*$/.test(after) &&
      !/\b(?:city|state|county|battle|university|zip)\b/.test(request.text)
    ) {
      return [`{${before}}`, 'country'];
    }
  }
  if (!endsPhrase || !/^(?:play|add|put|hear|rate|give|find|watch|see|for)$/.test(before)) return undefined;
  if (/^(?:track|song_name|entity_name)$/.test(slot.name)) return ['{o}', 'song'];
  if (slot.name === 'movie_name') return ['{o}', 'movie'];
  return slot.name === 'object_name' && request.intent === 'RateBook' ? ['{o}', 'book'] : undefined;
}
