import type { Random } from 'random-js';
import type { Step } from '../../dialogue-rows.js';
import { weighted } from '../../weighted.js';
import { capitalise, phrase, pickOther } from '../phrase.js';
import { leadIn, smallTalk, swapTurn } from '../small-talk.js';
import type { DialogueSource } from '../source.js';
import { topicAnswer } from './topic-answer.js';
import type { Kind, KindName } from './topic-catalogue.js';
import { TOPIC_PAIRS } from './topic-pairs.js';
import {
  drawQuestion,
  inFull,
  inShort,
  prepositionOf,
  type Question,
  type ReferenceWeights,
  type Topic,
} from './topic-question.js';

export interface TopicStyle {
  /** The weight of each kind; one that is not listed has 1. */
  kinds: Partial<Record<KindName, number>>;
  /** How often "the film" and "it" stand for the topic, where leaving it out has a weight of 1. */
  noun: number;
  pronoun: number;
  /** Chances for a dialogue: that it has replies, and that it is typed in lower case without marks. */
  replies: number;
  lowerCase: number;
  /** The chance of a frame from a real request, and of a complete turn beside each follow-up. */
  found: number;
  complete: number;
  maxTurns: number;
}

/** Chains of search queries, whose first one names the topic. */
export const SEARCH: TopicStyle = {
  kinds: {
    movie: 3.5,
    show: 3.5,
    song: 3.5,
    concept: 2,
    conflict: 2,
    team: 1.5,
    law: 1.5,
    maleContact: 0,
    femaleContact: 0,
  },
  noun: 1,
  pronoun: 0.3,
  replies: 0.25,
  lowerCase: 0.92,
  found: 0.2,
  complete: 0.45,
  maxTurns: 6,
};

/** Talk with an assistant: pronouns, replies, and referents that only a reply names. */
export const ASSISTANT: TopicStyle = {
  kinds: {
    maleContact: 7,
    femaleContact: 7,
    man: 5,
    woman: 4,
    city: 5,
    country: 3,
    song: 5,
    band: 4,
    movie: 3,
    company: 2,
  },
  noun: 0.15,
  pronoun: 1.2,
  replies: 0.85,
  lowerCase: 0.3,
  found: 0.5,
  complete: 0.8,
  maxTurns: 3,
};

const SMALL_WORD = /^(?:the|of|and|an?|in|to|at|my|for|on|by)$/;
const PROPER = /^(?!concept|process|organ$|illness|animal|food)/;
const ASKS = /^(?:wh|how|is|are|was|were|do|did|can|could|has|will)/i;

/** Runs of questions about one topic, which the follow-ups name by a pronoun, by a common noun or not at all. */
export function topicDialogues(
  kinds: Record<KindName, Kind>,
  style: TopicStyle,
  random: Random,
): DialogueSource {
  const weights = Object.values(kinds).map((kind) => [style.kinds[kind.id] ?? 1, kind.id] as const);
  const either = (own: string[], found: string[], chance: number): string =>
    random.pick(found.length > 0 && random.bool(Math.min(chance, found.length / 60)) ? found : own);
  const ask = ({ kind }: Topic): Question =>
    drawQuestion(random, either(kind.frames, kind.foundFrames, style.found));
  const open = (topic: Topic): Question =>
    random.bool(0.55) ? drawQuestion(random, random.pick(topic.kind.openers)) : ask(topic);

  return () => {
    const isLower = random.bool(style.lowerCase);
    const hasReplies = random.bool(style.replies);
    const steps: Step[] = [];
    const drawTopic = (id: KindName = weighted(random, weights)): Topic => {
      const kind = kinds[id];
      const name = either(kind.names, kind.foundNames, 0.65);
      const cased = name.replace(/\S+/g, (word) => (SMALL_WORD.test(word) ? word : capitalise(word)));
      // A person or a place keeps one common noun through the dialogue.
      const nouns = /^(?:wo)?man$/.test(id) ? [random.pick(kind.nouns)] : kind.nouns;
      return {
        kind: { ...kind, nouns },
        name: isLower ? name.toLowerCase() : PROPER.test(id) ? cased : name,
      };
    };
    const say = (text: string, restored = text, lead = '', only?: 'row'): void => {
      const mark = ASKS.test(restored) ? '?' : '';
      const typed = (words: string): string =>
        isLower
          ? words.toLowerCase().replace(/\?$/, '')
          : capitalise(words.replace(/\?$/, '').replace(/\bi\b/g, 'I')) + mark;
      steps.push({
        role: 'user',
        text: typed(lead + text),
        restored: typed(lead + restored),
        ...(only && { only }),
      });
    };
    const lead = (): string => leadIn(random, style.pronoun / 7);

    const pair = random.bool(0.15) ? random.pick(TOPIC_PAIRS) : undefined;
    let topic = drawTopic(pair?.kind);
    const id = `${topic.kind.id}:${topic.name.toLowerCase().replace(/\W+/g, '_')}`;
    if (random.bool(0.15)) {
      const earlier = drawTopic();
      if (earlier.kind.id !== topic.kind.id) say(inFull(open(earlier), earlier.name));
    }
    let question = pair ? drawQuestion(random, pair.frame) : open(topic);
    let rival = pair && drawTopic(pair.other);
    if (rival) {
      const { name } = rival;
      const [before = '', after = ''] = [question.before, question.after].map((text) =>
        text.replace('@', () => name),
      );
      question = { ...question, before, after };
    }
    say(inFull(question, topic.name));
    const asked = new Set([inFull(question, '')]);
    for (let turns = random.integer(1, style.maxTurns); turns > 0; turns--) {
      const answer =
        hasReplies && !rival
          ? topicAnswer(random, inFull(question, topic.name), topic, drawTopic)
          : undefined;
      if (answer) steps.push({ role: 'bot', text: answer.text });

      if (random.bool(style.complete)) {
        const other = weighted(random, [
          [4, topic],
          [2, drawTopic(topic.kind.id)],
          [3, drawTopic()],
        ]);
        if (random.bool(style.pronoun / 8)) say(smallTalk(random), undefined, '', 'row');
        else say(inFull(open(other), other.name), undefined, lead(), 'row');
      }

      const swapped = random.bool(question.filler ? 0.4 : 0.07)
        ? swap(random, question, topic, drawTopic)
        : undefined;
      if (swapped) {
        ({ question, topic } = swapped);
        say(swapped.text, inFull(question, topic.name));
        // With two names of one kind in the history, a further "it" could mean either.
        if (!question.filler) break;
        continue;
      }
      if (answer?.topic && random.bool(0.55)) topic = answer.topic;
      if (/^s?he$/.test(topic.kind.pronouns[0]) && random.bool(0.1)) {
        const aside = drawTopic(random.pick(['city', 'food', 'holiday', 'illness']));
        say(inFull(open(aside), aside.name));
      }
      const next = ask(topic);
      if (asked.has(inFull(next, ''))) break;
      question = next;
      asked.add(inFull(question, ''));
      if (random.bool(0.07)) {
        say(inFull(question, topic.name));
        continue;
      }
      const history = steps
        .filter(({ only }) => !only)
        .map(({ text }) => text)
        .join('\n');
      const { text, words } = inShort(
        random,
        question,
        topic,
        rival ? beside(rival, topic) : { ...style, omitted: 1 },
        history,
      );
      rival = undefined;
      say(text, inFull(question, words), lead());
    }
    return { id, steps };
  };
}

/** While two topics are open, only a word that tells them apart can stand for one. */
function beside(rival: Topic, topic: Topic): ReferenceWeights {
  return { noun: 1, pronoun: rival.kind.pronouns[0] === topic.kind.pronouns[0] ? 0 : 1, omitted: 0 };
}

/** The same question for another filler value or, where it has none, another topic. */
function swap(
  random: Random,
  question: Question,
  topic: Topic,
  drawTopic: (kind: KindName) => Topic,
): { text: string; question: Question; topic: Topic } | undefined {
  const { filler, before, after } = question;
  const value = filler && pickOther(random, filler.values, filler.value);
  if (filler && value) {
    const old = new RegExp(`\\b${filler.value}\\b`);
    const next = {
      ...question,
      before: before.replace(old, value),
      after: after.replace(old, value),
      filler: { ...filler, value },
    };
    const words =
      `${before} ${after}`.includes(`in ${filler.value}`) && random.bool() ? `in ${value}` : value;
    return {
      text: phrase(random, '[[what about|how about|and]] <<words>>', { words }),
      question: next,
      topic,
    };
  }
  const other = drawTopic(topic.kind.id);
  if (filler || other.name === topic.name) return undefined;
  const preposition =
    /^(?:in|for|during|on)$/.test(prepositionOf(question)) && random.bool() ? prepositionOf(question) : '';
  const text = preposition
    ? phrase(random, `[[what about|how about|and]] ${preposition} <<name>>`, { name: other.name })
    : swapTurn(random, other.name);
  return { text, question, topic: other };
}
