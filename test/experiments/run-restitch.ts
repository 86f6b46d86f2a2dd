import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const launch = (args: string[], env = {}) =>
  spawn(process.execPath, ['entries/cli.js', ...args], {
    env: { ...process.env, RESTITCH_TOKEN: '', ...env },
  });

/** Runs the command to its end without blocking this process, which may be serving it. */
export async function runRestitch(...args: string[]) {
  const child = launch(args);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr, status };
}

export const jsonLines = (values: Iterable<unknown>) =>
  Array.from(values, (value) => `${JSON.stringify(value)}\n`).join('');

/** A scratch folder and servers for the enclosing `describe`, all gone after it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'restitch-'));
  const children: ChildProcess[] = [];
  after(() => {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  });
  return {
    path: (name: string) => join(folder, name),
    save(name: string, content: string | Buffer) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    /** Starts a serving command on a free port. `stop` sends SIGTERM and gives the exit status. */
    async start(args: string[], env = {}) {
      const child = launch([...args, '--port', '0'], env);
      children.push(child);
      const exited = once(child, 'exit').then(([status]) => status);
      const failed = text(child.stderr).then((output) => Promise.reject(new Error(output)));
      const [printed] = await Promise.race([once(child.stdout, 'data'), failed]);
      const stop = () => child.kill('SIGTERM') && exited;
      return { url: /http:\S+/.exec(String(printed))[0], stop };
    },
  };
}
