import type { Random } from 'random-js';
import { capitalise, phrase } from '../phrase.js';
import type { Kind, KindName } from './topic-catalogue.js';
import type { Topic } from './topic-question.js';

const ANSWERS: readonly (readonly [question: RegExp, pattern: string])[] = [
  [
    /^(?:call|text|message|email|send|tell|let|ask|remind|add|play|put|reply|please|can you|could you|go|i |try|video|phone|ring|set|give|rate|book)/i,
    "[[OK.|Done.|Sure.|On it.|All right, <<name>>.|Okay. Anything else?|Sorry, I couldn't do that right now.|Got it: <<name>>.]]",
  ],
  [
    /^(?:when|what year)/i,
    '[[In <<year>>.|<<year>>|That was in [[March|June|late|early]] <<year>>.|For <<name>>, the date given is [[May|October]] <<n>>, <<year>>.]]',
  ],
  [
    /^how (?:many|much|long|old|big|tall)/i,
    '[[<<n>>|About <<n>>.|The figure for <<name>> is <<n>>.|Roughly <<n>>, as of <<year>>.]]',
  ],
  [
    /^(?:is|was|did|does|do|are|has|can|will|were) /i,
    '[[Yes.|No.|Yes, since <<year>>.|Not as far as I know.|It seems so.|Yes, <<n>> times in all.]]',
  ],
  [
    /./,
    "[[Here is what I found about <<name>>.|Sources differ on that.|I found <<n>> results for <<name>>.|I don't have that information.|Here's a summary from <<year>>.|It depends on who you ask. Most accounts of <<name>> agree on the basics.|<<name>> has changed a lot since <<year>>, so the records vary.|The article on <<name>> has a section on this.|Take a look at the top result.|There are <<n>> answers to that, and I've sent them to your phone.]]",
  ],
];

/** A short reply. One that names a person, a band or a place brings a second topic, of a kind unlike the first. */
export function topicAnswer(
  random: Random,
  question: string,
  topic: Topic,
  drawTopic: (kind: KindName) => Topic,
): { text: string; topic?: Topic } {
  const kind = answerKind(random, question, topic.kind);
  if (kind) {
    const other = drawTopic(kind);
    const pattern =
      kind === 'city'
        ? '[[In <<name>>.|<<name>>|Mostly in <<name>>.|Near <<name>>, according to most sources.]]'
        : '[[<<name>>|<<name>>.|That was <<name>>.|It was <<name>>, in <<year>>.|<<name>> is the name most often given.|For <<first>>, that would be <<name>>.]]';
    const values = { name: other.name, first: topic.name, year: String(random.integer(1900, 2023)) };
    return { text: capitalise(phrase(random, pattern, values)), topic: other };
  }
  const pattern = ANSWERS.find(([start]) => start.test(question))?.[1] ?? '';
  const values = {
    name: topic.name,
    year: String(random.integer(1850, 2023)),
    n: String(random.integer(2, 28)),
  };
  return { text: capitalise(phrase(random, pattern, values)) };
}

function answerKind(random: Random, question: string, { id, isPlace }: Kind): KindName | undefined {
  if (id.endsWith('Contact')) return undefined;
  if (
    /^where (?:was|is|did)/i.test(question) &&
    /^(?:man|woman|movie|show|band|team|company|contest)$/.test(id)
  )
    return isPlace ? undefined : 'city';
  if (!/^who (?!are|were|won|beat|will|did)/i.test(question)) return undefined;
  if (id === 'man' || id === 'woman')
    return question.includes('marr') ? (id === 'man' ? 'woman' : 'man') : undefined;
  return random.pick(id === 'song' ? ['man', 'woman', 'band'] : ['man', 'woman']);
}
