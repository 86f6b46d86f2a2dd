import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bm25 } from '@restitch/lab/retrieval/bm25';
import { readPassages } from '@restitch/lab/retrieval/read-passages';
import { scoreRetrieval } from '@restitch/lab/retrieval/score-retrieval';
import { pairedInterval } from '@restitch/lab/scores/paired-interval';
import * as fc from 'fast-check';
import { evalRetrieval } from '../../packages/cli/dist/commands/eval-retrieval.js';

const PASSAGES = ['otter', 'heron', 'lynx', 'stoat'].map((id) => ({ id, text: `${id} facts` }));
const row = (previous: string, text: string, restored: string, relevant: unknown) => ({
  id: text,
  history: [
    { role: 'user' as const, text: previous },
    { role: 'bot' as const, text: 'lynx stoat' },
  ],
  text,
  restored,
  relevant,
});
const ROWS = [
  row('otter', 'its diet?', 'otter diet?', ['otter']),
  row('otter', 'heron too?', 'heron and lynx', ['heron', 'lynx']),
  row('otter', 'thanks', 'thanks', []),
];
const OUTPUTS = ['its diet?', 'heron or lynx', 'thanks'];

describe('retrieval scores', () => {
  const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
  after(() => rmSync(folder, { recursive: true }));
  function file(content: string): string {
    writeFileSync(join(folder, 'passages.jsonl'), content);
    return join(folder, 'passages.jsonl');
  }

  it('gives recall for each kind of query, and leaves out rows with nothing to find', () => {
    const { recall, gain, queries, skipped } = scoreRetrieval(ROWS, OUTPUTS, PASSAGES);
    assert.deepEqual(recall, { raw: 25, joined: 75, restitch: 50, reference: 100 });
    assert.deepEqual([queries, skipped, gain.raw], [2, 1, { difference: 25, low: 0, high: 50 }]);
  });

  it('counts only the first five results', () => {
    const passages = Array.from({ length: 10 }, (_, at) => ({ id: `${at}`, text: 'otter' }));
    const all = row(
      '',
      'otter',
      'otter',
      passages.map(({ id }) => Number(id)),
    );
    assert.equal(scoreRetrieval([all], ['otter'], passages).recall.raw, 50);
  });

  it('ranks one rare word above several common ones, and finds Chinese', () => {
    const common = Array.from({ length: 8 }, (_, at) => ({ id: `${at}`, text: 'what is the' }));
    const search = bm25([...common, { id: 'rare', text: 'an otter swims' }, { id: 'zh', text: '水獭' }]);
    assert.deepEqual([search('what is the otter', 1), search('水獭吃什么', 1)], [['rare'], ['zh']]);
  });

  it('names a row whose passages are missing', () => {
    assert.throws(
      () => scoreRetrieval([row('', 'a', 'a', undefined)], ['a'], PASSAGES),
      /Row a: "relevant" must be/,
    );
    assert.throws(
      () => scoreRetrieval([row('', 'a', 'a', ['wolf'])], ['a'], PASSAGES),
      /no passage has the id "wolf"/,
    );
    assert.throws(() => scoreRetrieval([], [], PASSAGES), /No row/);
  });

  it('names the line of a bad passage', async () => {
    await assert.rejects(
      readPassages(file('{"id":1,"text":"a"}\n{"id":"1","text":"b"}')),
      /:2: an earlier passage/,
    );
    await assert.rejects(readPassages(file('null')), /:1: a passage needs/);
    await assert.rejects(readPassages(file('id,text')), /:1: expected one JSON object/);
    await assert.rejects(readPassages(file('\n')), /no passages/);
  });

  it('prints a table, from a file with a BOM and CRLF', async () => {
    const passagesFile = file(`\uFEFF${PASSAGES.map((passage) => JSON.stringify(passage)).join('\r\n\r\n')}`);
    const { text, json } = await evalRetrieval({ rows: ROWS, outputs: OUTPUTS, passagesFile });
    assert.match(text, /4 passages, 2 queries; 1 left out/);
    assert.match(text, /raw turn +25\.0 +\+25\.0 +\+0\.0 to \+50\.0/);
    assert.deepEqual(json, scoreRetrieval(ROWS, OUTPUTS, PASSAGES));
  });
});

describe('pairedInterval', () => {
  it('agrees with the normal approximation on a large sample', () => {
    const wins = Array.from({ length: 400 }, (_, at) => at % 2);
    const { difference, low, high } = pairedInterval(
      wins,
      wins.map(() => 0),
    );
    const margin = (1.96 * 0.5) / Math.sqrt(400);
    assert.equal(difference, 0.5);
    assert.ok(Math.abs(low - (0.5 - margin)) < 0.005 && Math.abs(high - (0.5 + margin)) < 0.005);
  });

  it('cancels what the two systems share, and repeats itself', () => {
    const pairs = fc.array(fc.tuple(fc.nat(100), fc.nat(100)), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(pairs, (rows) => {
        const shared = pairedInterval(
          rows.map(([gap, base]) => gap + base),
          rows.map(([, base]) => base),
        );
        assert.deepEqual(
          shared,
          pairedInterval(
            rows.map(([gap]) => gap),
            rows.map(() => 0),
          ),
        );
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('refuses scores that do not pair up', () => {
    assert.throws(() => pairedInterval([1], [1, 2]), /two scores for each row/);
  });
});
