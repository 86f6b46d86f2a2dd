const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n+/u;
const ASKS =
  /[?？]\P{L}*$|[:：]\s*$|(?:^|\bplease\s|\bkindly\s)(?:enter|type|provide|give|tell|send|choose|select|pick|say|reply|confirm|specify|share)\b|\b(?:i|we)(?:['’]ll| will| just| also)? need your\b|请(?:输入|提供|告诉|选择|回复|确认|问)/iu;
const OPEN_OFFER =
  /\b(?:anything|something|what) else\b|\b(?:any|other|more|further) (?:\w+ )?questions?\b|\b(?:how|what) (?:else )?(?:can|may) (?:i|we) (?:help|assist|do)\b|\b(?:does|did) (?:that|this) (?:help|answer)\b|还有(?:什么|其[他它]|别的)|(?:什么|怎么|如何)(?:可以|能)?帮/iu;
const FOLLOW_UP =
  /[?？呢吗]|^\s*(?:and|also|but|or|then|same|what|what['’]?s|how|why|when|where|which|who|is|are|does|do|can|could)\b\s*\S|^\s*(?:why|how|when|where)\s*$|\b(?:it|its|them|their|instead|too)\b|^\s*(?:那|还有)|什么|怎么|多少|哪|它/iu;
/** A Han character counts as half a word. */
const WORD = /\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+/gu;
const MAX_VALUE_WORDS = 6;

/** Whether a reply ends by inviting any request at all, as "Anything else?" does. */
export function isOpenOffer(reply: string): boolean {
  return OPEN_OFFER.test(reply.slice(-120));
}

/** Whether a reply closes by asking for something in particular. A hint or a list may follow the question. */
export function asksForValue(reply: string): boolean {
  const closing = reply.slice(-300).trim().split(SENTENCE_END);
  return !isOpenOffer(reply) && closing.some((sentence) => ASKS.test(sentence));
}

/** Whether a turn is just a name, a number, a yes or the like, with nothing of a request about it. */
export function isBareValue(turn: string): boolean {
  return !FOLLOW_UP.test(turn) && (turn.match(WORD)?.length ?? 0) <= MAX_VALUE_WORDS;
}
