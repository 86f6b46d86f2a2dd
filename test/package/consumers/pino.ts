import { pino } from 'pino';
import { loggerLog } from 'restitch';

loggerLog(pino());
