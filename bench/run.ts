// `npm run bench` runs every benchmark, each in its own process; `npm run bench -- restore` runs one.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const BENCHMARKS = ['restore', 'sessions', 'adapters', 'report', 'phrasebook'];

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`there is no benchmark "${unknown}"; choose from ${BENCHMARKS.join(', ')}`);

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen.length > 0 ? chosen : BENCHMARKS) {
  const file = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  if (spawnSync(process.execPath, [file], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
