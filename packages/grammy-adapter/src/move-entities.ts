import type { MessageEntity } from 'grammy/types';

/** Points each entity at the same characters in the new text, and drops one whose characters are gone. */
export function moveEntities(
  entities: readonly MessageEntity[],
  typed: string,
  text: string,
): MessageEntity[] {
  return entities
    .flatMap((entity) => {
      const offset = bestPlace(entity, typed, text);
      return offset < 0 ? [] : [{ ...entity, offset }];
    })
    .sort((a, b) => a.offset - b.offset);
}

/** Of the places where the characters stand, the one with the most of their old neighbours around it. */
function bestPlace({ offset, length }: MessageEntity, typed: string, text: string): number {
  const agreeing = (from: number, to: number, step: number): number => {
    let count = 0;
    while (typed[from + count * step] && typed[from + count * step] === text[to + count * step]) count++;
    return count;
  };
  const part = typed.slice(offset, offset + length);
  let best = { at: -1, score: -1 };
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + 1)) {
    const score = agreeing(offset - 1, at - 1, -1) + agreeing(offset + length, at + length, 1);
    if (score > best.score) best = { at, score };
  }
  return best.at;
}
