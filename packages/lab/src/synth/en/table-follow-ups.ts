import type { Random } from 'random-js';
import { weighted } from '../weighted.js';
import { append, phrase, pickOther } from './phrase.js';

/** The words of a query by their part: `value` belongs to the column `label`, and `number` to `measure2`. */
export type Parts = Record<string, string>;

const ABOUT = '[[what about|how about|and|what about|how about|and what about|then how about|now|]]';

/** For each set of parts, how a follow-up gives them new words. */
const SWAPS: readonly (readonly [weight: number, parts: string, pattern: string])[] = [
  [
    9,
    'value',
    `[[${ABOUT} [[{value}|{value}|for {value}|{label} {value}]]|[[what if|how about when|and if|when]] [[the|]] {label} is {value}|[[same|do the same|show it|the same thing]] for {value}|[[change it to|switch to|what if it is]] {value}]]`,
  ],
  [
    5,
    'column',
    `[[${ABOUT} the {column}|[[what is|show|just show|now show|tell me]] [[the|the|its|their]] {column}|which {column}|show the {column} instead]]`,
  ],
  [
    3,
    'measure',
    `[[${ABOUT} [[the|]] {measure}|[[use|show|switch to]] {measure} instead|same for {measure}]]`,
  ],
  [5, 'year', `[[${ABOUT} {year}|[[same for|change the year to|and for]] {year}]]`],
  [2, 'period year', `${ABOUT} {period} {year}`],
  [2, 'number', `[[${ABOUT} {number}|${ABOUT} {comparison} {number}|[[change it to|make it]] {number}]]`],
  [
    4,
    'comparison number',
    `[[${ABOUT}|what if|just|how about those]] [[{measure2}||]] {comparison} {number}`,
  ],
  [5, 'aggregate', `[[${ABOUT}|what is|show|what's]] the {aggregate}[[|| one| instead]]`],
  [5, 'extreme', `[[${ABOUT}|which has|which one had|who has]] the {extreme}`],
  [
    5,
    'group',
    `[[${ABOUT} [[by|per|for each]] {group}|[[group|split|break it down|group them]] by {group} instead]]`,
  ],
  [4, 'top', `[[${ABOUT}|just|only|show]] [[the|]] top {top}`],
  [4, 'direction', `[[${ABOUT}|make it|show them in|sort]] {direction} [[order|]]`],
  [3, 'value rival', `${ABOUT} {value} and {rival}`],
  [2, 'value2', `${ABOUT} [[{label2}|a {label2} of]] {value2}`],
];

interface FollowUp {
  text: string;
  query: string;
  parts: Parts;
  isLast?: boolean;
}

export function fill(template: string, parts: Parts): string {
  return template.replace(/\{(\w+)\}/g, (_, part) => parts[part] ?? '');
}

/** A follow-up that gives some parts new words. */
export function swapParts(random: Random, query: string, parts: Parts, fresh: Parts): FollowUp | undefined {
  const has = (part: string): boolean => query.includes(`{${part}}`);
  const possible = SWAPS.filter(
    ([, names]) => names.split(' ').every(has) && !(names === 'value' && has('rival')),
  );
  if (possible.length === 0) return undefined;
  const [, names, pattern] = weighted(
    random,
    possible.map((entry) => [entry[0], entry] as const),
  );
  const changed = names.split(' ').map((part) => [part, fresh[part] ?? ''] as const);
  const said = fill(query, parts);
  if (
    changed.some(
      ([part, words]) => words === parts[part] || new RegExp(`\\b${words.replace(/\W/g, '.')}\\b`).test(said),
    )
  )
    return undefined;
  return { text: phrase(random, pattern), query, parts: { ...parts, ...Object.fromEntries(changed) } };
}

/** A follow-up that changes the shape of the query. */
export function reshape(random: Random, query: string, parts: Parts, fresh: Parts): FollowUp | undefined {
  const has = (part: string): boolean => query.includes(`{${part}}`);
  const options: (() => FollowUp)[] = [];
  const add = (lead: string, pattern: string): void => {
    options.push(() => {
      const words = phrase(random, pattern);
      return { text: `${phrase(random, lead)} ${words}`.trim(), query: append(query, words), parts };
    });
  };
  const offer = (pattern: string, restored: string, changed: Parts = {}): void => {
    options.push(() => ({
      text: phrase(random, pattern),
      query: restored,
      parts: { ...parts, ...changed },
      isLast: true,
    }));
  };
  const ONLY = '[[only|just|only those|just the ones|what about those|how about|keep those|]]';
  const [, rows] =
    /^(?:.*? )?(\{rows\} (?:with|whose|where|that|for|having|\{period\}) .*)$/.exec(query) ?? [];
  if (!has('year'))
    add('[[only|just|and|what about|how about|limit it to those|]]', '[[in {year}|{period} {year}]]');
  if (!has('value2') && !has('group') && !has('rival')) {
    if (has('rows') || has('row'))
      add(ONLY, '[[with {label2} {value2}|whose {label2} is {value2}|with a {label2} of {value2}]]');
    else add('[[only|just|how about|]]', '[[when|where|if]] [[the|]] {label2} is {value2}');
  }
  if (!has('measure2') && has('value') && (has('label') || has('rows')))
    add('', 'and [[the|]] {measure2} is {comparison} {number}');
  if (has('aggregate') && !has('group'))
    add('[[now|split it|show it|break it down|]]', '[[by|for each|per]] {group}');
  if (rows && !query.startsWith('how')) add('', '[[sorted|ordered]] by {measure} [[{direction}|]]');
  if (rows && !has('aggregate')) {
    const among = '[[of those,|among them,|of these,|out of those]]';
    offer(
      `[[${among} which has the {extreme} {measure}|which [[one|of them|]] has the {extreme} {measure}]]`,
      `which of the ${rows} has the {extreme} {measure}`,
    );
    offer(
      'what is [[their {aggregate} {measure}|the {aggregate} {measure} of [[them|those|these {rows}]]]]',
      `what is the {aggregate} {measure} of ${rows}`,
    );
    if (query.startsWith('how')) offer('list [[them|those|these {rows}]]', `list ${rows}`);
    else offer('how many [[|of them|{rows} is that]]', `how many ${rows}`);
    offer('show [[their {column}|the {column} of [[them|those {rows}]]]]', `show the {column} of ${rows}`);
  }
  const [, winner] = /^which (\{row\} \w+ the \{extreme\} \{measure\}.*)$/.exec(query) ?? [];
  if (winner)
    offer(
      'what is [[its {column}|the {column}|the {column} of that {row}]]',
      `what is the {column} of the ${winner.replace('} ', '} that ')}`,
    );
  const [, asked] = /the (\{(?:measure|column)\} (?:of|for) \{value\}(?: in \{year\})?)$/.exec(query) ?? [];
  if (asked) {
    for (const link of ['with', 'to'])
      offer(`compare [[it|that|this]] ${link} {rival}`, `compare the ${asked} ${link} {rival}`);
  }
  const extra = pickOther(random, [fresh.column ?? ''], parts.column ?? '');
  if (has('column') && extra && !query.startsWith('which')) {
    offer(
      '[[also show|add|include|and also]] [[the|]] {extra}[[| too| as well]]',
      query.replace('{column}', '{column} and {extra}'),
      { extra },
    );
  }
  if (has('value') && !has('rival'))
    offer(
      '[[also include|add|include]] {rival}[[| too| as well]]',
      query.replace('{value}', '{value} and {rival}'),
    );
  const [condition, column] = /,? and (?:a |the )?(\{(?:measure2|label2?)\}).*$/.exec(query) ?? [];
  if (condition)
    offer(
      `[[remove|drop|ignore|forget]] the ${column} [[condition|filter|limit|]]`,
      query.replace(condition, ''),
    );
  if (query.endsWith(' in {year}'))
    offer('[[remove|drop|ignore]] the year [[filter|limit|]]', query.replace(' in {year}', ''));
  return options.length > 0 ? random.pick(options)() : undefined;
}
