/** `count` times BENCH_SCALE, which shrinks a run for a smoke test. */
export function scaled(count: number): number {
  return Math.max(1, Math.round(count * Number(process.env.BENCH_SCALE ?? 1)));
}

export { percentile } from '@restitch/lab/scores/percentile';

/** Prints rows of equal keys as a Markdown table. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const keys = Object.keys(rows[0] ?? {});
  const cell = (value?: string | number): string =>
    typeof value === 'number' ? value.toFixed(Math.abs(value) >= 100 ? 0 : 2) : (value ?? '');
  const lines = [keys, keys.map(() => '---'), ...rows.map((row) => keys.map((key) => cell(row[key])))];
  console.log(`\n${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}`);
}
