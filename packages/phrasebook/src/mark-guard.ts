import type { Lexicon } from './language/lexicon.js';
import { MARK_KINDS, type MarkKind, type Marks, unitStem } from './language/read-marks.js';

/** What a phrase demands of one kind of mark. */
interface Demand {
  mark: string;
  /** Other marks that its own rows have, each with the words that excuse it: "48" with "hours" for "two days". */
  excused: Record<string, string[]>;
}

/** A kind without a demand is free. */
export type MarkGuard = Partial<Record<MarkKind, Demand>> & {
  /** What its numbers count, if it has a unit: "three years" is not "three days". */
  units?: string[];
};

export interface MarkedWords {
  words: string[];
  marks: Marks;
}

/** Complaints are often negated and often not ("it hasn't come", "where is it?"), so a negation needs nearly all rows. */
const LEAST_SHARE: Record<MarkKind, number> = { side: 0.5, number: 0.5, negation: 0.9 };

/** A core sentence demands its own marks. An intent demands a mark that most of its rows have, and no rival of it. */
export function markGuard(rows: MarkedWords[], core: Marks | undefined, lexicon: Lexicon): MarkGuard {
  const guard: MarkGuard = {};
  for (const kind of MARK_KINDS) {
    const mark = core
      ? core[kind]
      : commonMark(
          rows.map(({ marks }) => marks[kind]),
          LEAST_SHARE[kind],
        );
    if (mark === undefined) continue;
    const usual = new Set(
      rows.flatMap(({ words, marks }) => (marks[kind] === mark ? words.map(unitStem) : [])),
    );
    const cues = new Map<string, Set<string>>();
    for (const { words, marks } of rows) {
      if (marks[kind] === mark) continue;
      const found = cues.get(marks[kind]) ?? new Set();
      const content = words.filter((word) => lexicon.classOf(word) === 'content').map(unitStem);
      for (const stem of kind === 'number' && marks.number ? marks.units : content)
        if (!usual.has(stem)) found.add(stem);
      cues.set(marks[kind], found);
    }
    guard[kind] = {
      mark,
      excused: Object.fromEntries([...cues].map(([other, found]) => [other, [...found]])),
    };
  }
  if (core?.units.length) guard.units = [...new Set(rows.flatMap(({ marks }) => marks.units))];
  return guard;
}

function commonMark(marks: string[], share: number): string | undefined {
  const present = marks.filter(Boolean);
  return present.length > share * marks.length && new Set(present).size === 1 ? present[0] : undefined;
}

/** Whether a turn may be taken for a phrase. A fragment may leave out a mark that its `context` has. */
export function guardAllows(guard: MarkGuard, { words, marks }: MarkedWords, context?: MarkGuard): boolean {
  if (guard.units && !marks.units.every((unit) => guard.units!.includes(unit))) return false;
  return MARK_KINDS.every((kind) => {
    const demand = guard[kind];
    if (!demand || demand.mark === marks[kind]) return true;
    if (!marks[kind] && context?.[kind]?.mark === demand.mark) return true;
    const cues = demand.excused[marks[kind]];
    return cues !== undefined && (cues.length === 0 || words.some((word) => cues.includes(unitStem(word))));
  });
}
