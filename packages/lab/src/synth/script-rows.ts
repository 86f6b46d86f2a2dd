import type { Random } from 'random-js';
import type { Row } from '../rows/row.js';
import { dialogueRows, type Step } from './dialogue-rows.js';
import { createDraw } from './script-draw.js';
import { type Conversation, readScripts } from './script-reader.js';
import { withDistractor, withTypo } from './vary-row.js';

const MAX_DRAWS = 60;
/** A conversation of few draws keeps pace with one of this many, so that templates do not crowd it out. */
const MIN_PACE = 12;

/**
 * Distinct rows from all scripts under a folder. A conversation is drawn more often the more
 * ways there are to fill it, and every conversation is drawn once before any is drawn again.
 */
export function* scriptRows(folder: string, random: Random): Generator<Row> {
  const { conversations, errors } = readScripts(folder);
  if (errors.length > 0) throw new Error(errors.join('\n'));
  const draws = conversations.flatMap((conversation) => {
    const total = Math.min(MAX_DRAWS, 3 + Math.round(3 * conversation.variety));
    return Array.from({ length: total }, (_, index) => ({
      conversation,
      index,
      rank: index / Math.max(total, MIN_PACE),
    }));
  });
  const seen = new Set<string>();
  for (const { conversation, index } of random.shuffle(draws).sort((a, b) => a.rank - b.rank)) {
    const other = random.pick(conversations);
    const distract =
      index > 0 && other.file !== conversation.file && random.bool(conversation.variety ? 0.2 : 1);
    const exchange = distract ? openingOf(other, random) : [];
    for (const plain of dialogueRows(`${conversation.id}#${index}.`, drawSteps(conversation, random))) {
      const row = withDistractor(plain, exchange);
      const key = [...row.history, row].map(({ text }) => text).join('\n');
      if (seen.has(key)) continue;
      seen.add(key);
      yield index > 0 && random.bool(0.06) ? withTypo(row, random) : row;
    }
  }
}

/** One draw of a conversation, a step for each of its lines. */
export function drawSteps({ lines, lists }: Conversation, random: Random): Step[] {
  const draw = createDraw(lists, random);
  return lines.map(({ kind, text, restored }) => ({
    role: kind === 'bot' ? 'bot' : 'user',
    text: draw(text),
    ...(restored && { restored: draw(restored) }),
    ...(kind === 'option' && { only: 'row' as const }),
  }));
}

function openingOf(conversation: Conversation, random: Random): Row['history'] {
  return dialogueRows('', drawSteps(conversation, random))[0]?.history ?? [];
}
