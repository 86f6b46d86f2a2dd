import type { Random } from 'random-js';
import type { Step } from '../dialogue-rows.js';
import { weighted } from '../weighted.js';
import { append, items, phrase, pickOther } from './phrase.js';
import type { DialogueSource } from './source.js';
import { type Column, SCHEMAS, type Schema } from './table-schemas.js';
import type { Kind, KindName } from './topics/topic-catalogue.js';

/** The words of a query by their part: `value` belongs to the column `label`, and `number` to `measure2`. */
type Parts = Record<string, string>;

const SHOW = '[[show|list|show me|give me|find|display|name|tell me|i want to see|return]]';
const WHAT = "[[what is|what was|what is|what's|show|tell me|name|give me]]";
const IS_VALUE =
  '[[with {label} {value}|with a {label} of {value}|whose {label} is {value}|where the {label} is {value}|that have {value} as the {label}|for {value}|for the {label} {value}]]';
const IS_NUMBER =
  '[[with|that have|having]] [[{measure2} {comparison} {number}|a {measure2} {comparison} {number}]]';
const WHEN =
  '[[when the {label} is {value}|when {label} was {value}|for {value}|of {value}|for the {label} {value}|when {value} is the {label}]]';

const QUERIES = items(`
${WHAT} the {column} ${WHEN}; ${WHAT} the {column} ${WHEN} [[in {year}|]]; ${WHAT} the {column} of the {row} with [[{label} {value}|{measure2} {number}|the {extreme} {measure}]]
[[which|what]] {column} [[has|had]] a {label} of {value}[[|, and a {measure2} {comparison} {number}| and a {label2} of {value2}]]; [[for|in]] {label} {value}, what [[is|was]] the [[{column}|{aggregate} {measure}]]
how many {rows} [[are there|are listed|were there|]] [[${IS_VALUE}|${IS_NUMBER}]]; how many {rows} [[have|had]] [[{measure2} {comparison} {number}|a {label} of {value}]] [[in {year}|{period} {year}||]]
${SHOW} [[all|the|all the]] {rows} [[${IS_VALUE}|${IS_NUMBER}|{period} {year}]]; [[which|what]] {rows} [[have|had|got]] {measure2} {comparison} {number} [[and {label} {value}||]]
${WHAT} the {aggregate} {measure} [[${WHEN}|of {rows} ${IS_NUMBER}|in {year}|{period} {year}|of all {rows}]]; ${WHAT} the {aggregate} {measure} [[by|per|for each|grouped by]] {group} [[in {year}||]]
which {row} [[has|had|got]] the {extreme} {measure} [[in {year}|for {value}|{period} {year}||]]; ${SHOW} the top {top} {rows} by {measure} [[in {year}|for {value}|]]; count the {rows} [[by|in each|grouped by]] {group}
${SHOW} {rows} [[sorted|ordered|ranked]] by {measure} in {direction} order; how [[many|much]] {measure} [[did|does]] {value} have [[in {year}|]]; ${WHAT} the {measure} [[of|for]] {value} [[in {year}|]]
compare the {measure} of {value} [[and|with]] {rival}; [[does|did]] {value} have {measure2} {comparison} {number}; what was the [[change|increase|percentage change]] in {measure} [[in|for]] {year}; when did {value} have the {extreme} {measure}
`);

const WORDS: Readonly<Record<string, readonly string[]>> = {
  comparison: items(
    'more than; less than; greater than; smaller than; larger than; over; under; above; below; at least; higher than; lower than',
  ),
  aggregate: items('average; total; maximum; minimum; median; highest; lowest; largest; smallest; mean'),
  extreme: items('most; least; highest; lowest; largest; smallest; best; second highest; fewest'),
  period: items('before; after; since'),
  direction: items('ascending; descending'),
};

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

/** Questions over a table: swapped values, columns and operators, conditions added and removed, comparisons. */
export function tableDialogues(kinds: Record<KindName, Kind>, random: Random): DialogueSource {
  function cell({ values }: Column): string {
    const value = random.pick(values);
    if (!value.startsWith('@')) return value;
    const { names, foundNames } = kinds[value.slice(1) as KindName];
    return random
      .pick(foundNames.length > 0 && random.bool(0.7) ? foundNames : names)
      .toLowerCase()
      .replace(/^the /, '');
  }

  function drawParts(schema: Schema, [label, label2, ...others]: Column[]): Parts {
    const [measure = '', measure2 = '', measure3 = ''] = random.sample(schema.measures, 3);
    if (!label || !label2) throw new Error(`The table of ${schema.rows} needs two label columns`);
    const names = others.map(({ name }) => name);
    const value = cell(label);
    return {
      ...Object.fromEntries(Object.entries(WORDS).map(([part, words]) => [part, random.pick(words)])),
      ...{ row: schema.row, rows: schema.rows, label: label.name, label2: label2.name, measure, measure2 },
      ...{
        value,
        rival: pickOther(random, [cell(label), cell(label), cell(label)], value) ?? 'the rest',
        value2: cell(label2),
      },
      column: random.pick([...names, ...names, measure3]),
      group: random.pick([...names, label2.name, 'year', 'month']),
      number: random
        .pick([
          random.integer(1, 30),
          random.integer(10, 900),
          random.integer(10, 999) / 10,
          random.integer(1, 90) * 500,
        ])
        .toString(),
      year: String(random.integer(1950, 2026)),
      top: String(random.pick([2, 3, 4, 5, 10, 20])),
    };
  }

  return () => {
    const schema = random.pick(SCHEMAS);
    const columns = random.shuffle([...schema.labels]);
    const shape = random.integer(0, QUERIES.length - 1);
    let query = phrase(random, QUERIES[shape] ?? '');
    let parts = drawParts(schema, columns);
    const mark = (text: string): string =>
      /^(?:wh|how|do|did|for|in)/.test(text) && random.bool(0.7) ? `${text}?` : text;
    const steps: Step[] = [{ role: 'user', text: mark(fill(query, parts)) }];
    const start = query;
    for (let turns = random.pick([1, 1, 1, 2, 3]); turns > 0; turns--) {
      if (random.bool(0.15)) {
        steps.push({
          role: 'bot',
          text: phrase(
            random,
            '[[Here are the results.|<<n>> rows.|The answer is <<n>>.|I found <<n>> matches.]]',
            { n: String(random.integer(2, 400)) },
          ),
        });
      }
      const fresh = drawParts(schema, columns);
      if (random.bool(0.6)) {
        const other = random.bool(0.3) ? query : phrase(random, random.pick(QUERIES));
        const text = fill(other, {
          ...parts,
          value: fresh.value ?? '',
          year: fresh.year ?? '',
          column: fresh.column ?? '',
        });
        // Without a condition of its own, a query might be meant to keep the last one's.
        if (/\{(?:value|number|year)\}/.test(other))
          steps.push({ role: 'user', text: mark(text), only: 'row' });
      }
      const next =
        query !== start || random.bool(0.6)
          ? swapParts(random, query, parts, fresh)
          : reshape(random, query, parts, fresh);
      if (!next) break;
      const restored = mark(fill(next.query, next.parts));
      steps.push({ role: 'user', text: mark(fill(next.text, next.parts)), restored });
      if (next.isLast) break;
      ({ query, parts } = next);
    }
    return { id: `${schema.rows}:${shape}`, steps };
  };
}

interface FollowUp {
  text: string;
  query: string;
  parts: Parts;
  isLast?: boolean;
}

function fill(template: string, parts: Parts): string {
  return template.replace(/\{(\w+)\}/g, (_, part) => parts[part] ?? '');
}

function swapParts(random: Random, query: string, parts: Parts, fresh: Parts): FollowUp | undefined {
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
function reshape(random: Random, query: string, parts: Parts, fresh: Parts): FollowUp | undefined {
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
