const DAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day';
const WEATHER =
  'rain\\w*|snow\\w*|sunny|cloudy|windy|hot\\w*|cold\\w*|warm\\w*|chill\\w+|freezing|storm\\w*|fog\\w*|humid|temperate|overcast|hail\\w*|dark';

/** Pronouns and determiners that point at nothing in the conversation. */
const HARMLESS = new RegExp(
  [
    `\\bthis (?:coming )?(?:${DAY}|week(?:end)?|month|year|morning|afternoon|evening|summer|winter)\\b`,
    '\\b(?:is|are|was|were|will) there\\b(?= (?:a|an|any\\w*|be|some\\w*|to))',
    "\\bthere(?:'s| is| are| will be)\\b",
    `\\bit(?:'s)?(?: (?:is|will|going|supposed|to|be|get|getting|really|too|so))* (?:${WEATHER})\\b`,
    '\\b(?:time|day|date) (?:is it|it is|will it be)\\b',
    '\\b(?:does|will|would) it take to\\b',
    '\\bis it (?:true|possible) (?:that|to)\\b',
    '(?<=\\b(?:restaurant|place|bar|movie|film|song|pub|cafe|theatre|cinema|something|email|event)s? )that (?=is|are|has|have|\\w+s\\b)',
    "(?<=\\b(?:saying|say|me) )that (?=i|we|i'm)\\b",
    '\\b(?:do|did) they (?:speak|use|eat)\\b(?=.* in \\w)',
    '\\bone (?:hour|day|week|month|minute|way|person|hundred|thousand|[ap]\\. m)\\b',
  ].join('|'),
  'gi',
);

const POINTER =
  /\b(?:it|its|he|him|his|she|her|they|them|their|there|th(?:is|at)s?|these|those|ones?|then|again|else|other|another|more|too|also|instead|same|as well|(?:what|how) about)\b/i;

/** "Email Sam and tell him", "make a list and call it Trip": the turn holds its own referent. */
const RESOLVED_INSIDE =
  /^(.{12,} (?:and|to) (?:tell|ask|let|call|name|invite|remind|send|wish) )(?:him|her|them|it)\b/i;

/** Whether a text has no word that could point back. It errs towards no, as the answer becomes a label. */
export function standsAlone(text: string): boolean {
  return !POINTER.test(text.replace(RESOLVED_INSIDE, '$1').replace(HARMLESS, ' '));
}
