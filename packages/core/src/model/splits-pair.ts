const BRACKETS = ['()', '[]', '（）', '《》', '“”', '「」', '【】'];

const count = (text: string, mark: string): number => text.split(mark).length - 1;

function unmatched(text: string): number {
  const brackets = BRACKETS.map(([open = '', close = '']) =>
    Math.abs(count(text, open) - count(text, close)),
  );
  return brackets.reduce((sum, each) => sum + each, count(text, '**') % 2);
}

/** Whether a rewrite holds half of a pair of brackets or bold marks, where the turn did not. */
export function splitsPair(turn: string, output: string): boolean {
  return unmatched(output) > unmatched(turn);
}
