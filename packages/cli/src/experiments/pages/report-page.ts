import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { DecisionLine } from '@restitch/core';
import type { ExperimentReport } from '@restitch/lab/experiments/report/experiment-reports';
import { figures } from '@restitch/lab/experiments/report/figures';
import type { LogReport } from '@restitch/lab/experiments/report/report-logs';
import { reportNotes } from '@restitch/lab/experiments/report/report-notes';
import { html } from 'hono/html';
import { outcomeTable, reasonTable, splitTable, timeSpan, trafficFacts } from '../report-tables.js';
import { type Html, page } from './page.js';
import { type ChartSpec, liftChart, trafficCharts } from './report-charts.js';

/** UTF-16 units of a message that the table shows. */
const LONGEST_TEXT = 500;

/** The report as one file, with its styles, its script and the chart library inside. */
export function reportPage(report: LogReport): Html {
  const { traffic } = report;
  const library = join(dirname(createRequire(import.meta.url).resolve('chart.js')), 'chart.umd.min.js');
  const scripts = [library, new URL('../browser/report.js', import.meta.url)];
  const notes = reportNotes(report);
  return page({
    name: 'report',
    inline: scripts.map((file) => readFileSync(file, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '')),
    bar: html`<p class="muted">${timeSpan(traffic)}</p>`,
    main: html`
      ${report.experiments.map(experimentSection)}
      ${notes.length > 0 && html`<section class="card"><h2>About the logs</h2><ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul></section>`}
      <section class="card">
        <h2>Decisions over time</h2>
        <dl class="facts">${trafficFacts(traffic).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
        <div class="columns">${trafficCharts(traffic).map(figure)}${table(reasonTable(traffic))}</div>
      </section>
      ${decisionSection(report)}`,
  });
}

function experimentSection(experiment: ExperimentReport): Html {
  const { name, by, verdict, outcomes } = experiment;
  return html`<section class="card">
    <div class="heading"><h2>Experiment “${name}”</h2><span class="tag">assigned by ${by}</span></div>
    <div class="verdict ${verdict.result}"><strong>${verdict.headline}</strong><p>${verdict.detail}</p></div>
    ${outcomes.map((outcome) => html`<div class="columns">${table(outcomeTable(experiment, outcome))}${figure(liftChart(outcome, by))}</div>`)}
    <div class="columns">
      ${table(splitTable(experiment))}
      <p class="muted">
        A ${by} is touched from its first restoration, real or would-be, and only later outcomes count there.
        The intervals hold all together with 95% confidence, however often you look.
      </p>
    </div>
  </section>`;
}

function table([headings = [], ...rows]: string[][]): Html {
  return html`<div class="scroll"><table class="numbers">
    <thead><tr>${headings.map((cell) => html`<th>${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell, at) => html`<td data-label="${headings[at]}">${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

function figure(spec: ChartSpec): Html {
  return html`<figure>
    <figcaption>${spec.title}</figcaption>
    <div><canvas role="img" aria-label="${spec.title}" data-chart="${JSON.stringify(spec)}"></canvas></div>
  </figure>`;
}

function decisionSection({ decisions, counts }: LogReport): Html {
  if (counts.withText === 0) {
    return html`<p class="muted">These logs hold no message text. With the log option <code>{ text: true }</code>, decisions are listed here.</p>`;
  }
  const cut = decisions.length < counts.withText;
  return html`<section class="card">
    <div class="heading">
      <h2>${cut && `The latest ${figures.count(decisions.length)} of `}${figures.count(counts.withText)} decisions with text</h2>
      <input id="search" type="search" aria-label="Search" placeholder="Search text, reason or arm">
    </div>
    <div class="scroll"><table id="decisions">
      <thead><tr><th>Turn</th><th>Restoration</th><th>Reason</th><th>Confidence</th><th>Arm</th><th>Time (UTC)</th></tr></thead>
      <tbody>${decisions.map(decisionRow)}</tbody>
    </table></div>
    <div class="heading"><p id="matches" class="muted" aria-live="polite"></p><button id="more" type="button">Show more</button></div>
  </section>`;
}

function decisionRow(line: DecisionLine): Html {
  const { history = [], original = '', restored = '', candidate, reason } = line;
  const clip = (text: string): string =>
    text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  const earlier = history.map(({ role, text }) => html`<p class="muted">${role}: ${clip(text)}</p>`);
  const rewrite =
    reason === 'restored'
      ? clip(restored)
      : candidate && html`<s class="muted">${clip(String(candidate))}</s>`;
  return html`<tr hidden>
    <td>${earlier.length > 0 ? html`<details><summary>${clip(original)}</summary> ${earlier}</details>` : clip(original)}</td>
    <td>${rewrite}</td>
    <td><span class="tag" data-reason="${reason}">${reason}</span></td>
    <td>${line.confidence > 0 && line.confidence.toFixed(2)}</td>
    <td>${line.experiment?.arm}</td>
    <td>${figures.time(line.time)}</td>
  </tr>`;
}
