import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { scriptRows } from '@restitch/lab/synth/script-rows';
import { withTypo } from '@restitch/lab/synth/vary-row';
import * as fc from 'fast-check';
import { MersenneTwister19937, Random } from 'random-js';

const seeded = (seed = 1) => new Random(MersenneTwister19937.seed(seed));

function rowsOf(files: string | Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'restitch-scripts-'));
  try {
    for (const [name, text] of Object.entries(typeof files === 'string' ? { 'a.txt': files } : files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return [...scriptRows(folder, seeded())];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe('scripts', () => {
  it('gives one row for each later turn, and keeps alternatives out of the history', () => {
    const rows = rowsOf('# a note\nU: hot in Oslo?\nB: No.\nU?: ok\nU: Rome? => hot in Rome?\nU: bye');
    assert.deepEqual(
      rows.map(({ text, restored }) => [text, restored]),
      [
        ['ok', 'ok'],
        ['Rome?', 'hot in Rome?'],
        ['bye', 'bye'],
      ],
    );
    assert.deepEqual(rows[2].history, [
      { role: 'user', text: 'hot in Oslo?' },
      { role: 'bot', text: 'No.' },
      { role: 'user', text: 'Rome?', restored: 'hot in Rome?' },
    ]);
  });

  it('keeps a variable through a conversation, and draws its numbered twin apart', () => {
    const rows = rowsOf({
      'lists.txt': '<<city>> = Oslo | Rome | Lima',
      'templates/t.txt': 'U: <<city>>\nU: <<city2>> => <<city>> or <<city2>>',
    });
    assert.ok(rows.length > 2);
    for (const { id, history, text, restored } of rows) {
      assert.match(id, /^template-t:1#/);
      assert.notEqual(text, history[0].text);
      assert.equal(restored, `${history[0].text} or ${text}`);
    }
  });

  it('reads nested alternatives, and closes the gap of an empty one', () => {
    const rows = rowsOf('<<n>> = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8\nU: <<n>>\nU: [[[[a|b]] c|d]] [[e|]]?');
    assert.ok(rows.length > 2);
    for (const { text } of rows) assert.match(text, /^(?:[ab] c|d)(?: e)?\?$/);
  });

  it('leaves code alone and joins indented lines', () => {
    const [row] = rowsOf('U: hi\nB: Try:\n  .\n    x = [[1, 2], [3]]\nU: `a => b || c`');
    assert.equal(row.history[1].text, 'Try:\n\n  x = [[1, 2], [3]]');
    assert.equal(row.restored, '`a => b || c`');
  });

  it('reads a file with a BOM and CRLF like a clean one', () => {
    assert.deepEqual(rowsOf('\uFEFFU: hi\r\nU: ok\r\n'), rowsOf('U: hi\nU: ok\n'));
  });

  for (const [script, message] of [
    ['U: hi\nBot: hello', /a\.txt:2: a line starts with/],
    ['U: hi\nU: <<town>>', /a\.txt:2: <<town>> has no list/],
    ['U: [[a|b\nU: ok', /a\.txt:1: "\[\[" is never closed/],
    ['U: hi\nU: ok =>', /a\.txt:2: nothing follows/],
    ['<<a>> = x\nU: <<a>>\nU: <<a2>>', /a\.txt:3: <<a>> has too few values/],
    ['<<a>> = <<a>>\nU: <<a>>', /a\.txt:2: <<a>> is defined by itself/],
  ] as const) {
    it(`names the file, line and cause for ${JSON.stringify(script)}`, () => {
      assert.throws(() => rowsOf(script), message);
    });
  }

  it('mistypes a turn and its label alike, and never a word of the history', () => {
    const history = [{ role: 'user' as const, text: 'the kettle leaks' }];
    const row = { id: 'a', history, text: 'it leaks, replace it', restored: 'the kettle leaks, replace it' };
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const { text, restored } = withTypo(row, seeded(seed));
        assert.match(text, /^it leaks, (?!replace)\w+ it$/);
        assert.equal(restored, text.replace('it', 'the kettle'));
      }),
      { seed: 1 },
    );
  });
});
