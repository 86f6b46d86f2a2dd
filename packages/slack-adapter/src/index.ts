export { restitch, type SlackOptions } from './install.js';
