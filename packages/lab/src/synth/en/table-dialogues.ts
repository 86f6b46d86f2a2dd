import type { Random } from 'random-js';
import type { Step } from '../dialogue-rows.js';
import { items, phrase, pickOther } from './phrase.js';
import type { DialogueSource } from './source.js';
import { fill, type Parts, reshape, swapParts } from './table-follow-ups.js';
import { type Column, SCHEMAS, type Schema } from './table-schemas.js';
import type { Kind, KindName } from './topics/topic-catalogue.js';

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
      if (!next || next.parts.value === next.parts.rival) break;
      const restored = mark(fill(next.query, next.parts));
      steps.push({ role: 'user', text: mark(fill(next.text, next.parts)), restored });
      if (next.isLast) break;
      ({ query, parts } = next);
    }
    return { id: `${schema.rows}:${shape}`, steps };
  };
}
