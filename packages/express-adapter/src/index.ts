export { type ExpressOptions, type RestitchMiddleware, restitch } from './middleware.js';
export { recordReply } from './record-reply.js';
