// Draws precision against coverage: restitch eval --json FILE... | node bench/plot-curves.ts CHROMIUM OUT.png
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { CurvePoint } from '@restitch/lab/scores/threshold-curve';
import type { ChartConfiguration } from 'chart.js';
import { chromium } from 'playwright-core';

const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#d55e00', '#56b4e9'];
const MARKED = [0.5, 0.7, 0.9];

const [executablePath, path] = process.argv.slice(2);
if (!path) throw new Error('give the path of Chromium, and of the image to write');
const results = (await json(process.stdin)) as { file: string; curve: CurvePoint[] }[];

const axis = (text: string, min: number): object => ({ min, max: 100, title: { display: true, text } });
const chart: ChartConfiguration<'scatter', { x: number | null; y: number | null }[]> = {
  type: 'scatter',
  data: {
    datasets: results.map(({ file, curve }, at) => ({
      label: basename(file).split('.')[0],
      data: curve.map(({ coverage, precision }) => ({ x: coverage, y: precision })),
      pointRadius: curve.map(({ threshold }) => (MARKED.includes(threshold) ? 5 : 0)),
      showLine: true,
      borderColor: COLOURS[at],
      backgroundColor: COLOURS[at],
    })),
  },
  options: {
    animation: false,
    aspectRatio: 1.6,
    plugins: {
      title: {
        display: true,
        text: `Dots mark the thresholds ${MARKED.toReversed().join(', ')}, from the left`,
      },
    },
    scales: {
      x: axis('Coverage: % of incomplete turns rewritten', 0),
      y: axis('Precision: % of rewrites right', 30),
    },
  },
};

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 760, height: 500 } });
await page.setContent('<canvas></canvas>');
await page.addScriptTag({
  path: join(dirname(createRequire(import.meta.url).resolve('chart.js')), 'chart.umd.min.js'),
});
await page.evaluate(`void new Chart(document.querySelector('canvas'), ${JSON.stringify(chart)})`);
await page.locator('canvas').screenshot({ path });
await browser.close();
