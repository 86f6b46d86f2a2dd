export interface Word {
  /** Lower case, without an English possessive or contraction. */
  key: string;
  capital: boolean;
  opensSentence: boolean;
}

const SEGMENTER = new Intl.Segmenter(undefined, { granularity: 'word' });
const SENTENCE_MARK = /[.!?¿¡。！？\n]/;
const CLITIC = /'(?:s|re|ve|ll|d|m)$/;

/** A text's words, in any language. */
export function words(text: string): Word[] {
  const found: Word[] = [];
  let opensSentence = true;
  for (const { segment, isWordLike } of SEGMENTER.segment(text.normalize('NFKC').replaceAll('’', "'"))) {
    if (isWordLike) {
      const lower = segment.toLowerCase();
      const key = lower.replace(CLITIC, '');
      found.push({ key, capital: segment !== lower && key !== 'i', opensSentence });
      opensSentence = false;
    } else if (SENTENCE_MARK.test(segment)) opensSentence = true;
  }
  return found;
}
