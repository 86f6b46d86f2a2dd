export { type GrammyOptions, type RestitchFlavor, type RestitchMiddleware, restitch } from './middleware.js';
