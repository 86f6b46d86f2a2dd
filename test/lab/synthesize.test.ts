import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Row } from '@restitch/lab/rows/row';
import { nameOffer } from '@restitch/lab/synth/en/service-reference';
import { standsAlone } from '@restitch/lab/synth/en/stands-alone';
import { type SynthesizeOptions, synthesize } from '@restitch/lab/synth/synthesize';
import { recipeFor } from '@restitch/lab/train/recipes';
import * as fc from 'fast-check';

async function rowsOf(options: Partial<SynthesizeOptions>) {
  const rows: Row[] = [];
  for await (const row of synthesize({ language: 'en', seed: 1, count: 1500, ...options })) rows.push(row);
  return rows;
}

const words = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const sourceOf = ({ id }: Row) => id.split('-')[0];

/** A message with at most one slot, written `{name:value}`. */
function marked(source: string) {
  const [, before = source, name, value = '', after = ''] = /^(.*)\{(\w+):(.*)\}(.*)$/.exec(source) ?? [];
  const start = [...before].length;
  return { text: before + value + after, slots: name ? [{ name, start, end: start + value.length }] : [] };
}

describe('synthesize', () => {
  let unlabelled: string;
  const save = (name: string, records: unknown[]) =>
    writeFileSync(join(unlabelled, name), records.map((record) => JSON.stringify(record)).join('\n'));
  beforeEach(() => {
    unlabelled = mkdtempSync(join(tmpdir(), 'restitch-unlabelled-'));
  });
  afterEach(() => rmSync(unlabelled, { recursive: true }));

  it('gives the same rows for the same seed, with distinct ids, about half of them left alone', async () => {
    const rows = await rowsOf({});
    assert.deepEqual(await rowsOf({}), rows);
    assert.notDeepEqual(await rowsOf({ seed: 2 }), rows);
    assert.equal(new Set(rows.map(({ id }) => id)).size, 1500);
    assert.deepEqual(
      new Set(rows.map(sourceOf)),
      new Set(['free', 'template', 'search', 'assistant', 'table']),
    );
    const share = rows.filter(({ text, restored }) => text === restored).length / rows.length;
    assert.ok(share > 0.35 && share < 0.6, `${share} left alone`);
  });

  it('builds labels from the conversation and the connectors, with no notation left over', async () => {
    const connectors = words(recipeFor('en').connectors.join(' '));
    await fc.assert(
      fc.asyncProperty(fc.integer(), async (seed) => {
        const rows = (await rowsOf({ seed })).filter((row) => !/^(?:free|template)$/.test(sourceOf(row)));
        assert.ok(rows.length > 100);
        for (const row of rows) {
          const known = new Set([...connectors, ...[...row.history, row].flatMap(({ text }) => words(text))]);
          assert.deepEqual(
            words(row.restored).filter((word) => !known.has(word)),
            [],
            JSON.stringify(row),
          );
          assert.doesNotMatch(row.text + row.restored, /[{}[\]<>|@]/);
        }
      }),
      { seed: 1, numRuns: 3 },
    );
  });

  it('swaps the slots of real requests, whose spans count code points', async () => {
    const cities = ['Oslo', 'Rome', 'Lima'];
    save(
      'en.requests.jsonl',
      cities.map((city) => ({ intent: 'weather', ...marked(`🌧 rain in {city:${city}}?`) })),
    );
    const rows = (await rowsOf({ unlabelled })).filter(
      (row) => sourceOf(row) === 'requests' && row.text !== row.restored,
    );
    assert.ok(rows.length > 20);
    for (const { text, restored } of rows) {
      assert.equal(restored, `🌧 rain in ${/Oslo|Rome|Lima/.exec(text)?.[0]}?`);
    }
  });

  it('labels the sure turns of a task dialogue and skips the doubtful one', async () => {
    const turns = [
      ['user', 'INFORM_INTENT', 'Find me a cafe.'],
      ['bot', 'REQUEST', 'Where?'],
      ['user', 'INFORM', 'Try {city:Leeds}.'],
      ['bot', 'OFFER', 'How about {restaurant_name:Luna}?'],
      ['user', 'REQUEST', 'Do they have wifi?'],
      ['bot', 'INFORM', 'Yes.'],
      ['user', 'INFORM', 'Hm, we are four.'],
    ].map(([role, act, text]) => ({ role, acts: [act], ...marked(text) }));
    save('en.dialogues.jsonl', [{ id: '1', turns }]);
    const rows = (await rowsOf({ unlabelled })).filter((row) => sourceOf(row) === 'sgd');
    assert.deepEqual(
      rows.filter(({ text }) => text !== turns[0].text).map(({ restored }) => restored),
      ['Find me a cafe in Leeds.', 'Does Luna have wifi?'],
    );
  });

  it('gives Chinese rows from the scripts alone', async () => {
    const rows = await rowsOf({ language: 'zh', count: 50 });
    assert.equal(rows.length, 50);
    assert.ok(rows.some(({ restored }) => /\p{Script=Han}/u.test(restored)));
  });

  it('names the cause of bad input', async () => {
    await assert.rejects(rowsOf({ language: 'fr' }), /language must be en or zh/);
    await assert.rejects(rowsOf({ count: 1.5 }), /count must be a whole number/);
    await assert.rejects(rowsOf({ unlabelled }), /holds no en\.\*\.jsonl file/);
    save('en.requests.jsonl', [{ text: 'hi there' }, { slots: [] }]);
    await assert.rejects(rowsOf({ unlabelled }), /en\.requests\.jsonl:2: "text" must be a string/);
  });
});

describe('English labels', () => {
  for (const [text, expected] of [
    ['will it rain in Oslo this weekend', true],
    ['is there a train to York', true],
    ['email my landlord and tell him I paid', true],
    ['play it again', false],
    ['what about tomorrow', false],
    ['find hotels there', false],
  ] as const) {
    it(`${expected ? 'takes' : 'refuses'} "${text}" as complete`, () =>
      assert.equal(standsAlone(text), expected));
  }

  for (const [text, expected] of [
    ["That is great. What's their number?", "That is great. What's Luna's number?"],
    ['What is the address, please?', 'What is the address of Luna, please?'],
    ['Is this place open and is it cheap?', 'Is Luna open and is it cheap?'],
    ['How much is the cab and when does it come?', undefined],
  ]) {
    it(`puts the offer into "${text}" only where it is sure`, () => {
      assert.equal(nameOffer(text as string, { name: 'Luna', slot: 'restaurant_name' }), expected);
    });
  }
});
