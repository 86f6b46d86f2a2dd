export { type Conversation, conversationFault, type Message } from './conversation.js';
export { createRestitch, type Restitch, type RestitchOptions } from './create-restitch.js';
export type { Decision } from './decision.js';
export { type ModelOptions, modelRestorer } from './engine/model-restorer.js';
export { failedGuard, type GuardReason } from './guards.js';
export type {
  Decline,
  DeclineReason,
  HistoryRange,
  ModelId,
  PickedWord,
  Piece,
  Proposal,
  RestoreContext,
  Restorer,
} from './restorer.js';
