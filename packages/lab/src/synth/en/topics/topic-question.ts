import type { Random } from 'random-js';
import { weighted } from '../../weighted.js';
import { items, phrase } from '../phrase.js';
import { FEMALE_NAMES, MALE_NAMES } from './people.js';
import type { Kind } from './topic-catalogue.js';

export interface Topic {
  kind: Kind;
  name: string;
}

/** One wording of a frame, cut at the mark for the topic. */
export interface Question {
  before: string;
  mark: string;
  after: string;
  /** The value that a later turn can swap, and those it can take. */
  filler?: { value: string; values: readonly string[] };
}

/** How often the topic is said as "the film", as "it", or not at all. */
export interface ReferenceWeights {
  noun: number;
  pronoun: number;
  omitted: number;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

const FILLERS: Readonly<Record<string, readonly string[]>> = {
  year: range(1955, 2024).map(String),
  number: range(2, 99).map(String),
  season: range(1, 12).map((number) => `season ${number}`),
  character: items(`${MALE_NAMES}; ${FEMALE_NAMES}; captain reed; aunt may; dr hart; miss honey; big jim`),
  role: items(
    `mother; father; little girl; sheriff; doctor; teacher; old man; queen; detective; best friend; grandmother; coach; villain; oldest son; nurse; judge; witch; dog; neighbor; boss`,
  ).map((role) => `the ${role}`),
  day: items(
    'tomorrow; tonight; on friday; this weekend; next week; on monday; this afternoon; on saturday; tomorrow morning; on sunday',
  ),
  message: items(
    `i'm running late; i'll be there soon; dinner is ready; happy birthday; i'm on my way; i can't make it; we need milk; i'll call later; the meeting moved to 3; i said yes; i got the tickets; practice is cancelled; i'm outside; thanks for the gift`,
  ),
};

export function drawQuestion(random: Random, frame: string): Question {
  const values = Object.fromEntries(
    [...frame.matchAll(/<<(\w+)>>/g)].map(([, name = '']) => [name, random.pick(FILLERS[name] ?? [])]),
  );
  const text = phrase(random, frame, values);
  const [, before = '', mark = '', after = ''] = /^(.*?)\{(.*?)\}(.*)$/.exec(text) ?? [];
  const [name, value] =
    Object.entries(values).find(([key, said]) => key !== 'message' && text.includes(said)) ?? [];
  return { before, mark, after, ...(name && value && { filler: { value, values: FILLERS[name] ?? [] } }) };
}

/** The preposition that a mark carries, or ''. */
export function prepositionOf({ mark }: Question): string {
  return /^(?:|o|'s)$/.test(mark) ? '' : mark.replace('=', '');
}

/** The question with the topic said as `words`. */
export function inFull(question: Question, words: string): string {
  const { before, mark, after } = question;
  const said =
    mark === "'s" ? `${words}${words.endsWith('s') && words.startsWith('the ') ? "'" : "'s"}` : words;
  // "the first {} store" takes no second article.
  const bare = /\bthe (?:first )?$/.test(before) ? said.replace(/^the /, '') : said;
  return `${before}${`${prepositionOf(question)} ${bare}`.trim()}${after}`;
}

/** The question with its topic left to the history, and the words that restore the topic. */
export function inShort(
  random: Random,
  question: Question,
  { kind, name }: Topic,
  weights: ReferenceWeights,
  history: string,
): { text: string; words: string } {
  const { before, mark, after } = question;
  const head = kind.heads.find((word) => name.toLowerCase().split(' ').includes(word));
  const noun = head && random.bool(0.85) ? head : kind.nouns.length > 0 ? random.pick(kind.nouns) : '';
  const [subject, object, owner] = kind.pronouns;
  const preposition = prepositionOf(question);
  const isThere = kind.isPlace === true && preposition === 'in';
  const pronoun = isThere
    ? 'there'
    : `${preposition} ${mark === '' ? subject : mark === "'s" ? owner : object}`.trim();
  const mayVanish =
    preposition !== '' && !mark.startsWith('=') && !/\b(?:is|are|was|were|is in)\s*$/.test(before);
  const determiner = phrase(
    random,
    kind.pronouns[0] === 'they' ? 'the' : '[[the|the|the|the|the|the|the|the|the|the|this|that]]',
  );
  const byNoun = inFull(question, `${determiner} ${noun}`);
  const text = weighted(random, [
    [noun === '' ? 0 : weights.noun * (mayVanish ? 0.6 : 1), byNoun],
    [weights.pronoun * (preposition === 'of' && mayVanish ? 0.1 : 1), before + pronoun + after],
    [mayVanish ? weights.omitted : 0, before.trimEnd() + after],
  ]);
  // Where the history says "the movie Jaws", the smallest edit of "the movie" adds the title.
  const keepsNoun =
    text === byNoun &&
    determiner === 'the' &&
    history.toLowerCase().includes(`the ${noun} ${name.toLowerCase()}`);
  return { text, words: keepsNoun ? `the ${noun} ${name}` : name };
}
