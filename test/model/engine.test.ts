import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { mock } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createRestitch, modelRestorer, type Restitch } from 'restitch';

const TURN = { history: [{ role: 'user', text: "What's the weather in Paris?" }], text: 'and in Rome?' };
const RESTORED = "What's the weather in Rome?";
const SCRIPT = (entry) => `
  const { createRestitch } = await import(${JSON.stringify(entry)});
  const restitch = createRestitch({ deadlineMs: 30000 });
  for (const _ of [1, 2]) console.log((await restitch.restore(${JSON.stringify(TURN)})).text);`;
const node = (script) => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);

function enginePids() {
  return execFileSync('ps', ['-A', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[0] === String(process.pid) && fields.join(' ').includes('engine-main.js'))
    .map((fields) => Number(fields[1]));
}

describe('the engine', () => {
  let restitch: Restitch;
  /** Starts an instance, and returns its engines' process ids. */
  async function start(options) {
    const others = enginePids();
    restitch = createRestitch({ language: 'en', ...options });
    await restitch.ready();
    return enginePids().filter((pid) => !others.includes(pid));
  }
  async function untilRestored() {
    for (let tries = 0; tries < 400; tries++) {
      if ((await restitch.restore(TURN)).text === RESTORED) return;
      await sleep(100);
    }
    assert.fail('restoring never resumed');
  }
  afterEach(() => {
    mock.restoreAll();
    return restitch?.close();
  });

  it('lets the first turn wait for the load, past its deadline', async () => {
    const restorer = modelRestorer({ deadlineMs: 1 });
    restitch = createRestitch({ restorer });
    // The clock jumps a second and then stands, so the machine's speed has no say.
    let now = 0;
    mock.method(performance, 'now', () => now);
    const pending = restorer.restore(TURN, {});
    now = 1000;
    assert.equal((await pending).restored, RESTORED);
  });

  it('passes turns through when it is killed, and comes back', async () => {
    const [pid] = await start({ deadlineMs: 30_000 });
    process.kill(pid, 'SIGSTOP');
    const pending = [restitch.restore(TURN), restitch.restore(TURN)];
    await sleep(20);
    process.kill(pid, 'SIGKILL');
    for (const { text, reason } of await Promise.all(pending))
      assert.deepEqual([text, reason], [TURN.text, 'unavailable']);
    await untilRestored();
  });

  it('times out when it hangs, and is replaced', async () => {
    const [pid] = await start({});
    process.kill(pid, 'SIGSTOP');
    const { text, reason } = await restitch.restore(TURN);
    assert.deepEqual([text, reason], [TURN.text, 'timeout']);
    await untilRestored();
    assert.ok(!enginePids().includes(pid));
  });

  it('sheds the turns that its queue cannot hold', async () => {
    await start({ deadlineMs: Infinity, maxQueue: 2 });
    const decisions = await Promise.all(Array.from({ length: 5 }, () => restitch.restore(TURN)));
    assert.deepEqual(
      decisions.map(({ reason }) => reason),
      ['restored', 'restored', 'restored', 'overloaded', 'overloaded'],
    );
  });

  it('keeps serving from a second process while the first is stuck', async () => {
    const pids = await start({ processes: 2, deadlineMs: Infinity });
    assert.equal(pids.length, 2);
    process.kill(pids[0], 'SIGSTOP');
    const pending = [restitch.restore(TURN), restitch.restore(TURN)];
    const first = await Promise.race(pending);
    process.kill(pids[0], 'SIGCONT');
    assert.equal(first.text, RESTORED);
  });

  it('answers waiting turns on close(), and ends its process', async () => {
    const [pid] = await start({ deadlineMs: Infinity });
    const pending = restitch.restore(TURN);
    await restitch.close();
    assert.equal((await pending).text, RESTORED);
    assert.ok(!enginePids().includes(pid));
    assert.equal((await restitch.restore(TURN)).text, TURN.text);
  });

  it('lets a script exit without close()', async () => {
    assert.deepEqual(await node(SCRIPT('restitch')), { stdout: `${RESTORED}\n${RESTORED}\n`, stderr: '' });
  });

  it('serves from onnxruntime-web, with one notice, where the native runtime is not installed', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
    try {
      cpSync('packages/core', join(folder, 'core'), { recursive: true });
      mkdirSync(join(folder, 'node_modules'));
      for (const name of readdirSync('node_modules').filter((each) => each !== 'onnxruntime-node')) {
        symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
      }
      const { stdout, stderr } = await node(SCRIPT(join(folder, 'core/dist/index.js')));
      assert.equal(stdout, `${RESTORED}\n${RESTORED}\n`);
      assert.equal(stderr.match(/onnxruntime-web runs the models/g)?.length, 1);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
