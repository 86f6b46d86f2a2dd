export { type AiSdkOptions, type Call, type RestitchMiddleware, restitch } from './middleware.js';
