import { type LogLine, parseLogLine } from '@restitch/core';
import { type JsonLine, readJsonLines } from '../../rows/read-json-lines.js';
import { type Report, ReportBuilder, type ReportOptions } from './report-builder.js';

export interface LogReport extends Report {
  /** The lines that could not be read: how many, and the first few as `file:line: cause`. */
  skipped: { count: number; first: string[] };
}

const FAULTS_NAMED = 10;
/** The last millisecond of the year 9999. */
const LATEST_TIME = 253_402_300_799_999;

/** Streams log files into one report. Bad lines are counted and other programs' lines ignored. */
export async function reportLogs(files: readonly string[], options: ReportOptions = {}): Promise<LogReport> {
  const builder = new ReportBuilder(options);
  const skipped: LogReport['skipped'] = { count: 0, first: [] };
  let found = false;
  for (const file of files) {
    let last: JsonLine | undefined;
    for await (const line of readJsonLines(file)) {
      last = line;
      const event = read(line);
      if (typeof event === 'object') {
        builder.add(event);
        found = true;
      } else if (event && skipped.count++ < FAULTS_NAMED) skipped.first.push(`${line.place}: ${event}`);
    }
    if (found && last && 'fault' in last && skipped.count <= FAULTS_NAMED) {
      skipped.first.splice(-1, 1, `${last.place}: the last line is torn, as after a crash or during a write`);
    }
  }
  if (!found) throw new Error(skipped.first[0] ?? `no Restitch log lines in ${files.join(', ')}`);
  return { ...builder.report(), skipped };
}

/** The line's event, or what is wrong with it. */
function read(line: JsonLine): LogLine | string | undefined {
  if ('fault' in line) return line.fault;
  try {
    const event = parseLogLine(line.value);
    return event && (event.time < 0 || event.time > LATEST_TIME)
      ? '"time" must be milliseconds since 1970'
      : event;
  } catch (error) {
    return (error as Error).message;
  }
}
