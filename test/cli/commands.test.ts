import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const run = (args, input = '') =>
  spawnSync(process.execPath, ['entries/cli.js', ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const history = [{ role: 'user', text: "What's the weather in Paris?" }];
const ROME = JSON.stringify({
  id: 'rome',
  history,
  text: 'and in Rome?',
  restored: "What's the weather in Rome?",
});
const THANKS = JSON.stringify({ history, text: 'thanks', restored: 'thanks' });
const MISS = JSON.stringify({ id: 'miss', history, text: 'thanks', restored: 'thanks a million' });

describe('the restitch command', () => {
  const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  after(() => rmSync(folder, { recursive: true }));

  it('restores a file as Windows saves it, in order', () => {
    const { stdout, status } = run(['restore', save('windows.jsonl', `\uFEFF${ROME}\r\n\r\n${THANKS}`)]);
    assert.deepEqual(
      [status, ...parseLines(stdout).map(({ text }) => text)],
      [0, "What's the weather in Rome?", 'thanks'],
    );
  });

  it('reads roles as exports write them', () => {
    const exported = [
      { ...history[0], role: 'User' },
      { role: 'assistant', text: 'Sunny \uFFFD' },
    ];
    const { stdout } = run(['restore'], JSON.stringify({ history: exported, text: 'and in Rome?' }));
    assert.equal(JSON.parse(stdout).text, "What's the weather in Rome?");
  });

  it('names each bad row, fails, and still writes the good ones', () => {
    const { stdout, stderr, status } = run(['restore'], `{oops\n${ROME}\n{"text":"hi"}\n${THANKS}\n`);
    assert.deepEqual([status, ...parseLines(stdout).map(({ row }) => row)], [1, 'rome', 'stdin:4']);
    assert.match(stderr, /^stdin:1: expected one JSON object.*\nstdin:3: "history" must be an array/);
  });

  it('says when a file is not UTF-8, or missing', () => {
    assert.match(
      run(['restore', save('wide.jsonl', Buffer.from(ROME, 'utf16le'))]).stderr,
      /wide.jsonl:1: not UTF-8/,
    );
    assert.match(run(['restore', 'nowhere.jsonl']).stderr, /^restitch: nowhere.jsonl: ENOENT/);
  });

  it('answers a row before the input ends', async () => {
    const child = spawn(process.execPath, ['entries/cli.js', 'restore']);
    child.stdin.write(`${ROME}\n`);
    const [line] = await once(child.stdout, 'data');
    child.stdin.end();
    assert.equal(JSON.parse(line).reason, 'restored');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  it('scores rows beside the copy baseline, and lists the errors', () => {
    const file = save('labelled.jsonl', [ROME, THANKS, THANKS, MISS].join('\n'));
    const [{ restitch, copy, rows }] = JSON.parse(run(['eval', file, '--json']).stdout);
    assert.deepEqual([rows, restitch.em, copy.em, restitch.falseRewrites], [4, 75, 50, 0]);
    assert.match(run(['eval', file]).stdout, /^EM +75\.0 +50\.0$/m);
    assert.deepEqual(
      parseLines(run(['eval', file, '--errors']).stdout).map(({ id }) => id),
      ['miss'],
    );
  });

  it('refuses a threshold that is no probability', () => {
    assert.match(run(['restore', '--threshold', '50']).stderr, /--threshold.*from 0 to 1/);
  });

  it("shows each piece's source in a chat", () => {
    const { stdout } = run(['chat'], "What's the weather in Paris?\nSunny.\nand in Rome?\n");
    assert.match(
      stdout,
      /→ What's the weather in Rome\?.*\n.*\[What's the weather.*\] message 1 +\[.*Rome\?\] turn/,
    );
  });

  it('plays the demonstration and ends when there is no terminal', () => {
    const { stdout, status } = run(['chat', '--demo']);
    assert.equal(status, 0);
    assert.match(stdout, /→ What's the weather in Rome\?.*left alone: complete.*→ 上海明天天气怎么样/s);
  });

  it('refuses to train on bad rows, or without Python', () => {
    const out = ['--out', join(folder, 'model')];
    assert.match(
      run(['train', save('bad.jsonl', '{"history":[],"text":"hi"}'), ...out]).stderr,
      /bad.jsonl:1: "restored" must be/,
    );
    assert.match(
      run(['train', save('good.jsonl', ROME), ...out, '--python', 'no-such-python']).stderr,
      /name your Python with --python/,
    );
  });
});
