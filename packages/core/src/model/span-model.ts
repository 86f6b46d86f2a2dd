import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-web';
import type { Conversation } from '../conversation.js';
import type { Decline, PickedWord, Piece, Proposal } from '../restorer.js';
import { encode, TOKEN_WIDTH } from './encode.js';
import { type Manifest, readManifest } from './manifest.js';
import { Positions } from './path.js';
import { render } from './render.js';
import { type Runtime, SESSION_OPTIONS } from './runtime.js';
import { COMPLETE_ABOVE, search } from './search.js';
import { selectsWrongly } from './selects-wrongly.js';
import { splitsPair } from './splits-pair.js';
import { Vocabulary } from './vocabulary.js';
import { buildWindow } from './window.js';

/** The model's reading of a turn, before calibration. */
export interface Guess {
  complete: number;
  picked: PickedWord[];
  /** Absent when the turn is more likely complete than not, or no sound rewrite was found. */
  rewrite?: { text: string; pieces: Piece[]; features: number[] };
}

/** Words picked with less than this are left out of the decision. */
const PICKED_ABOVE = 0.1;

const logit = (probability: number): number => Math.log((probability + 1e-4) / (1 - probability + 1e-4));

/** The calibrated probability that a rewrite is right. */
export function confidenceOf(features: number[], weights: number[]): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0)));
}

/** Pick and combine, for one language. A run blocks its thread, so bots reach it through the engine. */
export class SpanModel {
  private constructor(
    readonly manifest: Manifest,
    private readonly vocabulary: Vocabulary,
    private readonly session: InferenceSession,
    private readonly runtime: Runtime,
  ) {}

  static async load(folder: string, runtime: Runtime): Promise<SpanModel> {
    const file = join(folder, 'model.onnx');
    // The native library reads the file itself, which spares a copy in memory.
    const session = await (runtime.fallback
      ? runtime.ort.InferenceSession.create(readFileSync(file), SESSION_OPTIONS)
      : runtime.ort.InferenceSession.create(file, SESSION_OPTIONS));
    return new SpanModel(readManifest(folder), new Vocabulary(folder), session, runtime);
  }

  async restore(conversation: Conversation): Promise<Proposal | Decline> {
    const { name, version, language, calibration, threshold } = this.manifest;
    const guess = await this.guess(conversation);
    const about = { model: { name, version }, language };
    if (!guess) return { declined: 'too-long', ...about };
    const { rewrite, picked, complete } = guess;
    if (!rewrite)
      return {
        declined: complete > COMPLETE_ABOVE ? 'complete' : 'unsure',
        confidence: complete > COMPLETE_ABOVE ? complete : 0,
        picked,
        ...about,
      };
    const confidence = confidenceOf(rewrite.features, calibration);
    return { restored: rewrite.text, pieces: rewrite.pieces, confidence, threshold, picked, ...about };
  }

  /** Undefined when the turn is longer than the window. */
  async guess(conversation: Conversation): Promise<Guess | undefined> {
    const window = buildWindow(conversation, this.manifest.window);
    if (!window) return undefined;
    const { tokens, words } = encode(window, this.vocabulary);
    const { Tensor } = this.runtime.ort;
    // One turn a run: dynamic quantisation takes its scale from the whole input, so a batch would change answers.
    const outputs = await this.session.run({
      tokens: new Tensor('int32', Int32Array.from(tokens), [tokens.length / TOKEN_WIDTH, TOKEN_WIDTH]),
      words: new Tensor('int32', Int32Array.from(words), [words.length / 2, 2]),
    });

    const picks = outputs.picks?.data as Float32Array;
    const picked: PickedWord[] = [];
    for (const [at, { text, message, start, end }] of window.words.entries()) {
      const probability = picks[at] as number;
      if (message >= 0 && probability > PICKED_ABOVE) picked.push({ text, message, start, end, probability });
    }

    const positions = new Positions(window, this.manifest.connectors);
    const { complete, rewrite } = search(outputs.scores?.data as Float32Array, positions);
    if (!rewrite || complete > COMPLETE_ABOVE) return { complete, picked };
    const pieces = render(rewrite.spans, positions, window, conversation.text);
    const text = pieces.map((piece) => piece.text).join('');
    if (splitsPair(conversation.text, text) || selectsWrongly(text, rewrite.spans, positions, window))
      return { complete, picked };
    return {
      complete,
      picked,
      rewrite: { text, pieces, features: [1, logit(Math.min(rewrite.probability, 1)), logit(complete)] },
    };
  }
}
