import type { SparseVector } from './sparse-matrix.js';

/** A turn, and the sentence that it is joined to if it is elliptical. */
export interface Wording {
  text: string;
  words: string[];
  context?: Wording;
}

/** An encoder reads an elliptical turn after its context, as one text. */
export function joinedText({ text, context }: Wording): string {
  return context ? `${context.text} ${text}` : text;
}

/** The hashes of the features seen in training, and their weights by rarity. Feature 0 is the bias. */
export interface Vocabulary {
  hashes: Int32Array;
  rarity: Float32Array;
  /** The weight of a feature that was never seen. It only adds to a vector's length, which lowers all scores. */
  unseen: number;
}

/** The bias, then the character grams up to `gramEnd`, then the words and word bigrams. */
export interface TextVector extends SparseVector {
  gramEnd: number;
}

const BIAS = 0.3;
/** The share of a vector's squared length that its character grams take. */
export const GRAM_SHARE = 0.7;
/** A bag of features has no order, so a lower weight is what tells the context from the fragment. */
const CONTEXT_WEIGHT = 0.6;

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 16777619);
/** 30 bits, which V8 keeps as small integers. */
const finish = (hash: number): number => (hash ^ (hash >>> 15)) & 0x3fffffff;
const SPACE = 32;

/** Hashes of the 2- to 4-character grams of each word, with a space at both its ends. */
function grams(words: string[]): number[] {
  const hashes: number[] = [];
  for (const word of words) {
    for (let start = -1; start < word.length; start++) {
      let hash = mix(0x1234567, start < 0 ? SPACE : word.charCodeAt(start));
      for (let at = start + 1; at <= word.length && at < start + 4; at++) {
        hash = mix(hash, at < word.length ? word.charCodeAt(at) : SPACE);
        hashes.push(finish(hash));
      }
    }
  }
  return hashes;
}

/** Hashes of the words and their bigrams, the text's two ends included. */
function wordGrams(words: string[]): number[] {
  const hashes: number[] = [];
  let previous = 1;
  for (const word of words) {
    let hash = 0x7654321;
    for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
    hashes.push(finish(hash), finish(mix(Math.imul(previous, 31), hash)));
    previous = hash;
  }
  hashes.push(finish(mix(Math.imul(previous, 31), 2)));
  return hashes;
}

/** Rarity is the root of the inverse document frequency, which did better on held-out rows than the plain one. */
export function fitVocabulary(wordings: Wording[]): Vocabulary {
  const seen = new Map<number, { rows: number; last: number }>([[-1, { rows: 0, last: 0 }]]);
  for (const [row, { words }] of wordings.entries()) {
    for (const hash of grams(words).concat(wordGrams(words))) {
      const feature = seen.get(hash);
      if (!feature) seen.set(hash, { rows: 1, last: row });
      else if (feature.last !== row) {
        feature.rows++;
        feature.last = row;
      }
    }
  }
  const rarity = (rows: number): number => Math.sqrt(1 + Math.log((1 + wordings.length) / (1 + rows)));
  return {
    hashes: Int32Array.from(seen.keys()),
    rarity: Float32Array.from(seen.values(), ({ rows }) => rarity(rows)),
    unseen: rarity(0),
  };
}

/** Returns a function that gives the tf-idf vector of a wording. */
export function vectorizer({ hashes, rarity, unseen }: Vocabulary): (wording: Wording) => TextVector {
  const idOf = new Map(Array.from(hashes, (hash, id) => [hash, id]));
  const counts = new Float32Array(hashes.length);

  /** Appends one block of features, scaled so that its squared length is `share`. */
  function append(
    ids: number[],
    values: number[],
    { words, context }: Wording,
    features: typeof grams,
    share: number,
  ): void {
    const first = ids.length;
    let square = 0;
    const count = (found: number[], weight: number): void => {
      for (const hash of found) {
        const id = idOf.get(hash);
        if (id === undefined) square += (weight * unseen) ** 2;
        else {
          if (counts[id] === 0) ids.push(id);
          counts[id]! += weight;
        }
      }
    };
    count(features(words), 1);
    if (context) count(features(context.words), CONTEXT_WEIGHT);
    for (let i = first; i < ids.length; i++) {
      const id = ids[i]!;
      const value = (counts[id]! > 1 ? 1 + Math.log(counts[id]!) : counts[id]!) * rarity[id]!;
      counts[id] = 0;
      square += value * value;
      values.push(value);
    }
    const scale = Math.sqrt(share / square);
    for (let i = first; i < ids.length; i++) values[i]! *= scale;
  }

  return (wording) => {
    const ids = [0];
    const values = [BIAS];
    append(ids, values, wording, grams, GRAM_SHARE);
    const gramEnd = ids.length;
    append(ids, values, wording, wordGrams, 1 - GRAM_SHARE);
    return { ids: new Int32Array(ids), values: new Float32Array(values), gramEnd };
  };
}
