const TOKEN = /\p{sc=Han}|(?:[^\P{L}\p{sc=Han}]|\p{N})+|\S/gu;
const WORD = /[\p{L}\p{N}]/u;

/** As the published scores count: lower case, no accents, one token a Chinese character, word or mark. */
export function scoreTokens(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{Mn}/gu, '')
      .match(TOKEN) ?? []
  );
}

export function scoreWords(text: string): string[] {
  return scoreTokens(text).filter((token) => WORD.test(token));
}

/** Exact match: the same tokens, punctuation apart. */
export function sameWords(a: string, b: string): boolean {
  return a === b || scoreWords(a).join(' ') === scoreWords(b).join(' ');
}
