// What training and scoring share with serving. Not part of the public API.
export { gate } from '../gate.js';
export { HAN, isPunctuation, splitWords, wordKeys } from '../split-words.js';
export { encode, FEATURE_ROWS, TOKEN_WIDTH } from './encode.js';
export { type Manifest, MODEL_FORMAT, readManifest } from './manifest.js';
export { EDGE, FIRST_STATE, MAX_SPANS, Positions, type Span } from './path.js';
export { render } from './render.js';
export { loadRuntime, type Runtime, SESSION_OPTIONS } from './runtime.js';
export { confidenceOf, SpanModel } from './span-model.js';
export { Vocabulary } from './vocabulary.js';
export { buildWindow, type Window } from './window.js';
