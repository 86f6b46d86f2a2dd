import type { Assignment, DecisionLine, LogLine, OutcomeLine } from '@restitch/core';
import { fingerprint } from '../fingerprint.js';
import { KeyIndex } from '../key-index.js';
import { Top } from '../top.js';
import { Enrolment } from './enrolment.js';
import { type ExperimentReport, experimentReports, type OutcomeOptions } from './experiment-reports.js';
import { OutcomeSeries } from './outcome-series.js';
import { Traffic, type TrafficReport } from './traffic.js';

export interface ReportOptions extends OutcomeOptions {
  /** The outcomes to compare. Default: all. Each one more widens the intervals a little. */
  outcomes?: string[];
  /** How many of the latest decisions with text to list. Default 0. */
  rows?: number;
}

export interface Report {
  version: 1;
  experiments: ExperimentReport[];
  traffic: TrafficReport;
  /** The latest decisions with text, newest first, each with the last exchange of its history. */
  decisions: DecisionLine[];
  counts: {
    /** Decisions that were logged with their text. */
    withText: number;
    outcomes: number;
    /** Outcomes whose session or user had no turn in an experiment before them. */
    unmatchedOutcomes: number;
    duplicates: number;
    /** Lines that the bots could not write. */
    dropped: number;
  };
}

/** Of outcomes, and of experiments. More than this means that ids have got into the names. */
const MAX_NAMES = 100;

/** Takes log lines in any order and from any number of replicas, and can report at any point. */
export class ReportBuilder {
  readonly #options: ReportOptions;
  readonly #seen = new KeyIndex();
  readonly #traffic = new Traffic();
  readonly #enrolments: Enrolment[] = [];
  readonly #outcomes = new Map<string, OutcomeSeries>();
  readonly #latest: Top<DecisionLine>;
  readonly #counts = { withText: 0, outcomes: 0, duplicates: 0, dropped: 0 };

  constructor(options: ReportOptions = {}) {
    this.#options = options;
    this.#latest = new Top(options.rows ?? 0, ({ time }) => time);
  }

  add(line: LogLine): void {
    if (this.#seen.repeats(fingerprint(line.id))) this.#counts.duplicates++;
    else if (line.type === 'decision') this.#addDecision(line);
    else if (line.type === 'outcome') this.#addOutcome(line);
    else if (line.type === 'choice') this.#traffic.addChoice(line);
    else this.#counts.dropped += line.count;
  }

  report(): Report {
    const { outcomes = [], lowerIsBetter = [], recordedOnly = [] } = this.#options;
    const unknown = [...outcomes, ...lowerIsBetter, ...recordedOnly].find(
      (name) => !this.#outcomes.has(name),
    );
    if (unknown !== undefined) throw new Error(`there is no outcome named "${unknown}" to compare`);
    const enrolments = this.#enrolments.toSorted((a, b) => a.name.localeCompare(b.name));
    const { experiments, unmatchedOutcomes } = experimentReports(enrolments, this.#outcomes, this.#options);
    return {
      version: 1,
      experiments,
      traffic: this.#traffic.report(),
      decisions: this.#latest.items().map((line) => ({ ...line, history: line.history?.slice(-2) })),
      counts: { ...this.#counts, unmatchedOutcomes },
    };
  }

  #addDecision(line: DecisionLine): void {
    this.#traffic.add(line);
    if (line.experiment) this.#enrolment(line.experiment).add(line, line.experiment);
    if (line.original === undefined) return;
    this.#counts.withText++;
    this.#latest.add(line);
  }

  #enrolment(assignment: Assignment): Enrolment {
    let enrolment = this.#enrolments.find(({ name, by }) => name === assignment.name && by === assignment.by);
    if (!enrolment) {
      enrolment = new Enrolment(assignment);
      if (this.#enrolments.push(enrolment) > MAX_NAMES) {
        throw new Error(`the logs hold more than ${MAX_NAMES} experiments; report on fewer logs`);
      }
    }
    return enrolment;
  }

  #addOutcome(line: OutcomeLine): void {
    if (this.#options.outcomes?.includes(line.name) === false) return;
    this.#counts.outcomes++;
    let series = this.#outcomes.get(line.name);
    if (!series) {
      series = new OutcomeSeries();
      if (this.#outcomes.set(line.name, series).size > MAX_NAMES) {
        throw new Error(`the logs hold more than ${MAX_NAMES} outcome names; choose some with --outcome`);
      }
    }
    series.add(line);
  }
}
