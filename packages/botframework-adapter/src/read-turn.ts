import { type HostTurn, sessionKey } from '@restitch/core';
import type { Activity } from './turn-context.js';

/** Translates an incoming activity. Its fields come off the wire, so any of them may be missing. */
export function readTurn(activity: Activity): HostTurn {
  const { id, text, value, channelId, conversation, from, recipient, entities } = activity;
  const mentions = (Array.isArray(entities) ? entities : []).flatMap((entity) =>
    String(entity?.type).toLowerCase() === 'mention' && typeof entity.text === 'string'
      ? [{ text: entity.text, id: (entity.mentioned as { id?: string } | undefined)?.id }]
      : [],
  );
  return {
    text: typeof text === 'string' ? text : '',
    messageId: id,
    conversation: sessionKey(channelId, conversation?.id),
    sender: from?.id,
    group: conversation?.isGroup || ['groupChat', 'channel'].includes(conversation?.conversationType ?? ''),
    parsed: value === undefined || value === null ? undefined : 'card',
    address: mentions.find((mention) => mention.id === recipient?.id)?.text,
    mentions: mentions.map((mention) => mention.text),
  };
}
