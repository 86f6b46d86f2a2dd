import { spawnSync } from 'node:child_process';
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { type Simulation, simulatedLog } from '../test/experiments/simulated-log.ts';
import { printTable, scaled } from './measure.ts';

const CLI = fileURLToPath(new URL('../entries/cli.js', import.meta.url));
const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const PARSE_ONLY = `
  const input = require('node:fs').createReadStream(process.argv[1]);
  require('node:readline').createInterface({ input }).on('line', (line) => JSON.parse(line));`;
const LINES = scaled(1_000_000);

function* lines(simulation: Partial<Simulation>): Generator<string> {
  let left = LINES;
  for (const line of simulatedLog({ seed: 1, sessions: Infinity, lift: 0.05, ...simulation })) {
    if (left-- === 0) return;
    yield `${JSON.stringify(line)}\n`;
  }
}

/** A whole process, from start to exit. */
function measure(...args: string[]): { seconds: number; megabytes: number } {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const kibibytes = Number(stderr.trim().split('\n').at(-1));
  return { seconds: (performance.now() - started) / 1000, megabytes: (kibibytes * 1024) / 1e6 };
}

const folder = mkdtempSync(join(tmpdir(), 'restitch-bench-'));
try {
  const log = join(folder, 'log.jsonl');
  const rows = [];
  for (const text of [false, true]) {
    await pipeline(lines({ text }), createWriteStream(log));
    const parsing = measure('--eval', PARSE_ONLY, log);
    const reporting = measure(CLI, 'report', log, '--html', join(folder, 'report.html'));
    const ratio = reporting.seconds / parsing.seconds;
    rows.push({
      Log: text ? 'with text' : 'without text',
      'Time ÷ parsing alone': ratio,
      'Peak memory (MB)': reporting.megabytes,
      'Within 3× and 300 MB': ratio <= 3 && reporting.megabytes < 300 ? 'yes' : 'no',
    });
  }
  printTable(`restitch report --html, on ${LINES.toLocaleString('en')} log lines`, rows);
} finally {
  rmSync(folder, { recursive: true });
}
