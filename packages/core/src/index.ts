export type { Adapter, AdapterOptions, HandledTurn, HostTurn, Place } from './adapters/adapter.js';
export { createAdapter } from './adapters/create-adapter.js';
export { contentText, type ListMessage, listConversation, withLastTurn } from './adapters/message-list.js';
export { sessionKey } from './adapters/session-key.js';
export { type BetterReply, type BetterReplyOptions, betterReply } from './better-reply.js';
export { type Conversation, conversationFault, type Message } from './conversation.js';
export { createRestitch } from './create-restitch.js';
export type { Decision, Reason, Withheld } from './decision.js';
export { type ModelOptions, modelRestorer } from './engine/model-restorer.js';
export type { Arm, Assignment, Unit } from './experiments/assignment.js';
export { bucket, type Experiment } from './experiments/experiment.js';
export type { Outcome } from './experiments/outcome.js';
export { failedGuard, type GuardReason } from './guards.js';
export type { Choice } from './logs/choice.js';
export { fileLog } from './logs/file-log.js';
export type { Log, LogOptions } from './logs/log.js';
export {
  type ChoiceLine,
  type DecisionLine,
  type DroppedLine,
  LOG_VERSION,
  type LogLine,
  type OutcomeLine,
} from './logs/log-line.js';
export { type Logger, loggerLog } from './logs/logger-log.js';
export { otelLog } from './logs/otel-log.js';
export { parseLogLine } from './logs/parse-log-line.js';
export { hashId } from './logs/to-log-line.js';
export type { RestitchOptions } from './options.js';
export type { Restitch } from './restitch.js';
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
export type { Replies, ReplyOptions, Session, TurnOptions } from './sessions/session.js';
export type { Replace } from './sessions/withheld.js';
export { type MemoryStoreOptions, memoryStore } from './stores/memory-store.js';
export { type RedisClient, type RedisStoreOptions, redisStore } from './stores/redis-store.js';
export type { Entry, Store } from './stores/store.js';
export { warnOnce } from './warn.js';
