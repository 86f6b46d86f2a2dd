export type GateReason = 'command' | 'no-words' | 'too-long';

/** UTF-16 units. A turn this long says what it is about. */
export const MAX_TURN_LENGTH = 2000;

/** "/help", "/start@bot", "!ban x", but not a path such as "/etc/hosts". */
const COMMAND = /^\s*[/!]\p{L}[\p{L}\p{N}_:-]*(?:@\w+)?(?:\s|$)/u;
/** Emoji that are spelled with letters or digits: keycaps, ":thumbsup:" and Discord's "<:name:id>". */
const SPELLED_EMOJI =
  /\d\uFE0F?\u20E3|\p{Extended_Pictographic}|<a?:\w+:\d+>|:[\w+-]{1,40}:|[:;=]-?[DPpOo3]\b/gu;
const WORD = /[\p{L}\p{N}]/u;

/** Cheap reasons to do nothing, whatever the restorer. */
export function gate(text: string): GateReason | undefined {
  if (text.length > MAX_TURN_LENGTH) return 'too-long';
  if (COMMAND.test(text)) return 'command';
  if (!WORD.test(text.replace(SPELLED_EMOJI, ''))) return 'no-words';
  return undefined;
}
