import { spawnSync } from 'node:child_process';

/** Runs a script of training/ to its end, with its output on standard error. */
export function runPython(python: string, script: string, ...parameters: string[]): void {
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: '1', PYTHONDONTWRITEBYTECODE: '1' };
  const { error, status, signal } = spawnSync(python, [script, ...parameters], {
    stdio: ['ignore', 2, 2],
    env,
  });
  if (error) throw new Error(`could not start ${python} (${error.message}); name your Python with --python`);
  if (status !== 0) {
    throw new Error(
      `${python} ended with ${signal ?? status}. It needs the packages in training/requirements.txt`,
    );
  }
}
