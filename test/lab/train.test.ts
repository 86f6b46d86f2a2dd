import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRestitch } from 'restitch';

const { RESTITCH_PYTHON: python, CI } = process.env;
const CITIES = ['Oslo', 'Lima', 'Cairo', 'Tokyo', 'Quito', 'Dublin', 'Hanoi', 'Vienna', 'Accra', 'Perth'];

// A habit that no other model has, so that only training can explain it.
const ask = (city) => ({ history: [{ role: 'user', text: `tell me about ${city}` }], text: 'hmm' });
const rows = CITIES.flatMap((city) => [
  { ...ask(city), id: city, restored: `${city} hmm` },
  { ...ask(city), id: `${city}#2`, text: 'fine', restored: 'fine' },
]);

describe('restitch train', function () {
  this.timeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
  const file = join(folder, 'rows.jsonl');
  const manifest = (name) => JSON.parse(readFileSync(join(folder, name, 'manifest.json'), 'utf8'));
  function train(name, ...more) {
    const flags = [
      '--out',
      join(folder, name),
      '--python',
      python,
      '--layers',
      '1',
      '--rate',
      '0.001',
      '--validation',
      '0.2',
    ];
    const result = spawnSync(
      process.execPath,
      ['entries/cli.js', 'train', `${file}@400`, ...flags, ...more],
      { encoding: 'utf8' },
    );
    assert.equal(result.status, 0, result.stderr);
    return result;
  }

  before(function () {
    if (!python) {
      assert.ok(!CI, 'RESTITCH_PYTHON must be set in CI');
      console.log(
        '    skipped: set RESTITCH_PYTHON to a Python with training/requirements.txt (downloads an encoder)',
      );
      this.skip();
    }
    writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
    assert.match(train('first').stderr, /Fitting/);
  });
  after(() => rmSync(folder, { recursive: true }));

  it('makes a model folder that has learnt the rows', async () => {
    const restitch = createRestitch({
      models: [join(folder, 'first')],
      language: 'en',
      deadlineMs: Infinity,
    });
    const { text, model } = await restitch.restore(ask('Madrid'));
    await restitch.close();
    assert.deepEqual([text, model.name], ['Madrid hmm', 'first']);
  });

  it('makes the same weights from the same seed', () => {
    train('second');
    assert.equal(manifest('second').version, manifest('first').version);
  });

  it('resumes from its work folder', () => {
    const { version } = manifest('first');
    assert.match(train('first').stderr, /^Resuming/);
    assert.equal(manifest('first').version, version);
  });

  it('refuses a teacher that never finished', () => {
    assert.throws(() => train('fourth', '--teacher', folder), /is not the work folder of a finished run/);
  });

  it('goes on from an earlier run, pruned and taught by it', () => {
    train(
      'third',
      '--from',
      join(folder, 'first.work'),
      '--epochs',
      '0.05',
      '--rate',
      '0.00001',
      '--prune',
      '1',
      '--teacher',
      join(folder, 'first.work'),
    );
    const size = (name) => statSync(join(folder, name, 'model.onnx')).size;
    assert.ok(size('first') - size('third') > 500_000);
    const output = execFileSync(
      process.execPath,
      ['entries/cli.js', 'restore', '--language', 'en', '--model', join(folder, 'third')],
      {
        input: JSON.stringify(ask('Madrid')),
      },
    );
    assert.equal(JSON.parse(output).text, 'Madrid hmm');
  });
});
