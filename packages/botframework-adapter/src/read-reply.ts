import type { ReplyOptions } from '@restitch/core';
import type { Activity } from './turn-context.js';

/** A hero, thumbnail or similar card. */
interface Card {
  title?: unknown;
  text?: unknown;
  buttons?: unknown;
}

const SIGN_IN_CARD = /^application\/vnd\.microsoft\.card\.(?:oauth|signin)$/;
/** The actions that come back as a message, unlike a link. */
const ANSWERS = new Set(['imBack', 'postBack', 'messageBack']);

/** What an outgoing message says, and how the bot will read the turn after it. */
export function readReply(activity: Activity): Pick<ReplyOptions, 'expects'> & { text: string } {
  const attachments = [activity.attachments ?? []].flat();
  const cards = attachments.map((attachment) => (attachment?.content ?? {}) as Card);
  const said = [activity.text, ...cards.flatMap((card) => [card.title, card.text])];
  const text = said.filter((part) => part && typeof part === 'string').join('\n');
  if (attachments.some((card) => SIGN_IN_CARD.test(card?.contentType ?? '')))
    return { text, expects: 'code' };
  const actions = [activity.suggestedActions?.actions, ...cards.map((card) => card.buttons)].flat();
  const offersChoices = actions.some((action) =>
    ANSWERS.has((action as { type: string } | undefined)?.type ?? ''),
  );
  return { text, expects: activity.inputHint === 'expectingInput' || offersChoices ? 'prompt' : undefined };
}
