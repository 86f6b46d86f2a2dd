export { decisionOf, type RestitchMiddleware, restitch } from './middleware.js';
export type { TurnContext } from './turn-context.js';
