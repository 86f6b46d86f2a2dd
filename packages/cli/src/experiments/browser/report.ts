// This script is put inside the report's one file, so it imports only types.
import type { Chart as ChartClass, ChartDataset } from 'chart.js';
import type { ChartSpec, Series } from '../pages/report-charts.js';

declare const Chart: typeof ChartClass;

const COLOURS = ['#5b5bd6', '#12a594', '#f0a020', '#8da4bf', '#e5567a', '#b5b5bd'];
const PAGE_ROWS = 25;

function dataset({ kind, labels }: ChartSpec, series: Series, at: number): ChartDataset<'line' | 'bar'> {
  const colour = COLOURS[kind === 'band' ? 0 : at];
  const look = { ...series, borderColor: colour, backgroundColor: colour };
  if (kind === 'bar') return look as ChartDataset<'bar'>;
  const line = { ...look, borderWidth: 2, pointRadius: labels.length > 12 ? 0 : 2, spanGaps: true };
  if (kind === 'line' || at === 0) return line;
  return { ...line, borderWidth: 0, pointRadius: 0, backgroundColor: `${colour}30`, fill: at === 2 && '-1' };
}

/** The first intervals are so wide that they would flatten the latest, which is the one to read. */
function bandRange({ series }: ChartSpec): { min: number; max: number } {
  const [, low = 0, high = 0] = series.map(({ data }) => data.at(-1) ?? 0);
  return { min: Math.min(0, low) - (high - low), max: Math.max(0, high) + (high - low) };
}

function draw(canvas: HTMLCanvasElement): void {
  const spec: ChartSpec = JSON.parse(canvas.dataset.chart ?? '');
  if (spec.labels.length === 0) {
    canvas.replaceWith('Too little data to draw.');
    return;
  }
  const stacked = spec.kind === 'bar';
  new Chart(canvas, {
    type: stacked ? 'bar' : 'line',
    data: { labels: spec.labels, datasets: spec.series.map((series, at) => dataset(spec, series, at)) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      plugins: {
        legend: { display: spec.kind !== 'band', align: 'start', labels: { boxWidth: 10, boxHeight: 10 } },
      },
      scales: {
        x: { stacked, grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 24 } },
        y: {
          stacked,
          beginAtZero: true,
          ...(spec.kind === 'band' && bandRange(spec)),
          border: { display: false },
          ticks: { maxTicksLimit: 6, includeBounds: false },
          grid: { color: ({ tick }) => (tick?.value === 0 ? '#888a' : '#8882') },
        },
      },
    },
  });
}

function searchable(search: HTMLInputElement, more: HTMLElement, matches: HTMLElement): void {
  const rows = Array.from(document.querySelectorAll<HTMLElement>('#decisions tbody tr'), (row) => ({
    row,
    text: row.textContent.toLowerCase(),
  }));
  let shown = 0;
  function show(limit: number): void {
    const words = search.value.toLowerCase().split(/\s+/);
    let found = 0;
    for (const { row, text } of rows)
      row.hidden = !words.every((word) => text.includes(word)) || ++found > limit;
    shown = Math.min(found, limit);
    more.hidden = shown === found;
    matches.textContent = `Showing ${shown} of ${found}`;
  }
  search.addEventListener('input', () => show(PAGE_ROWS));
  more.addEventListener('click', () => show(shown + 4 * PAGE_ROWS));
  show(PAGE_ROWS);
}

const style = getComputedStyle(document.body);
Chart.defaults.font.family = style.fontFamily;
Chart.defaults.color = style.getPropertyValue('--muted');
document.querySelectorAll('canvas').forEach(draw);

const [search, more, matches] = ['search', 'more', 'matches'].map((id) => document.getElementById(id));
if (search instanceof HTMLInputElement && more && matches) searchable(search, more, matches);
