import { MersenneTwister19937, Random } from 'random-js';
import { FAQ } from '../express-faq/faq.ts';

/** What a user types, and the article that would answer it. */
export interface Question {
  text: string;
  wanted: string;
}

const SUBJECT = /the \w+ plan|on \w+/;
const topic = (id: string): string | undefined => id.split('-')[0];

/** Seeded visits to the help centre. Users know nothing of arms: only the bot's answers can differ. */
export function visits(count: number): Question[][] {
  const random = new Random(MersenneTwister19937.seed(1));
  return Array.from({ length: count }, (): Question[] => {
    const first = random.pick(FAQ);
    const opening = { text: first.question, wanted: first.id };
    if (random.bool(0.3)) return [opening];
    // A complete question, which restoration can only spoil.
    if (random.bool(0.4)) {
      const other = random.pick(FAQ);
      return [opening, { text: other.question, wanted: other.id }];
    }
    const sibling = random.pick(FAQ.filter(({ id }) => id !== first.id && topic(id) === topic(first.id)));
    const text = `${random.pick(['and', 'what about', 'how about'])} ${SUBJECT.exec(sibling.question)?.[0]}?`;
    return [opening, { text, wanted: sibling.id }];
  });
}
