import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { CLINIC, following, jsonLines, newFolder, save } from './sources.ts';

const node = (args, input = '') => spawnSync(process.execPath, args, { input, encoding: 'utf8' });
const run = (args, input) => node(['entries/cli.js', 'phrasebook', ...args], input);
const HEAD = 'Do you have pain in your head?';
const BACK = 'Do you have pain in your back?';

describe('restitch phrasebook', function () {
  this.timeout(300_000);
  const out = newFolder();
  let built: ReturnType<typeof run>;
  before(() => (built = run(['build', CLINIC, '--out', out])));

  it('builds a folder, with progress', () => {
    assert.equal(built.status, 0);
    assert.match(built.stdout, /21 phrases/);
    assert.match(built.stderr, /training linear.*21\/21/);
  });

  it('reports shared variations, and fails on a bad source in one line', () => {
    const shared = run([
      'build',
      save('g.yaml', 'phrases:\n  Hello.: hi\n  Welcome.: hi [there]'),
      '--out',
      newFolder(),
    ]);
    assert.match(
      shared.stderr,
      /Ambiguous: "hi" belongs to "Hello\." \(.*g\.yaml:2\) and "Welcome\." \(.*g\.yaml:3\)/,
    );
    const { status, stderr } = run([
      'build',
      save('g.yaml', 'phrases:\n  Hello.: (hi'),
      '--out',
      newFolder(),
    ]);
    assert.equal(status, 1);
    assert.match(stderr, /^restitch: .*g\.yaml:2: a closing "\)" is missing\n$/);
  });

  it('writes a line for each row, a bad one too', () => {
    const rows = jsonLines([
      { text: 'in your back?', ...following(HEAD) },
      { txt: 1 },
      { text: 'who won the football?' },
    ]);
    const phrases = ({ stdout }) =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).phrase);
    const result = run(['match', out], rows);
    assert.deepEqual([result.status, ...phrases(result)], [1, BACK, null, null]);
    assert.match(result.stderr, /stdin:2: "text" must be a string/);
    assert.equal(typeof phrases(run(['match', out, '--threshold', '0'], rows))[2], 'string');
  });

  it('scores elliptical turns and all, and lists the confusions', () => {
    const rows = jsonLines([
      { text: 'in your back?', ...following(HEAD), phrase: BACK, elliptical: true },
      { text: HEAD, phrase: HEAD, elliptical: false },
      { text: HEAD, phrase: BACK },
      { text: 'did you win the football?', phrase: BACK },
      { text: 'did you win the football?', intent: null },
    ]);
    const { elliptical, all, outOfScope, detectorAccuracy } = JSON.parse(
      run(['eval', out, '--json'], rows).stdout,
    );
    assert.deepEqual(
      [elliptical.turns, elliptical.sentenceErrorRate, outOfScope.declined, detectorAccuracy],
      [1, 0, 1, 1],
    );
    // The head has precision 1/2 and recall 1; the back has 1 and 1/3.
    assert.deepEqual(all, {
      turns: 4,
      sentenceErrorRate: 0.5,
      declined: 0.25,
      precision: 0.75,
      recall: 2 / 3,
      f1: (2 / 3 + 0.5) / 2,
    });
    const { stdout } = run(['eval', out], rows);
    assert.match(stdout, /sentence error rate % +0\.0 +50\.0/);
    assert.ok(stdout.includes(`1  ${BACK} → ${HEAD}`));
  });
});

describe('the abdominal pain interview', function () {
  this.timeout(300_000);

  it('shows a translation only after the doctor confirms it', () => {
    const typed = ['vous avez mal au ventre ?', '1', 'ça irradie dans le cou ?', '', 'et dans le dos ?', '1'];
    const { stdout } = node(['examples/abdominal-pain/main.ts', 'es'], `${typed.join('\n')}\n`);
    assert.deepEqual(stdout.match(/patient> .*/g), [
      'patient> ¿Tiene dolor en el vientre?',
      'patient> ¿Tiene dolor en la espalda?',
    ]);
    assert.match(stdout, /not clinically checked/);
  });

  it('gets 94% of the elliptical test turns right by default, and detects 98%', () => {
    const out = newFolder();
    const { phrases, shared } = JSON.parse(
      run(['build', 'examples/abdominal-pain/interview.yaml', '--out', out, '--json']).stdout,
    );
    assert.ok(phrases >= 300 && shared.length === 0);
    const { elliptical, detectorAccuracy } = JSON.parse(
      run(['eval', out, 'examples/abdominal-pain/pairs.test.jsonl', '--json']).stdout,
    );
    assert.ok(elliptical.turns >= 300);
    assert.ok(elliptical.sentenceErrorRate <= 0.06, `error rate ${elliptical.sentenceErrorRate}`);
    assert.ok(detectorAccuracy >= 0.98, `detector ${detectorAccuracy}`);
  });
});
