export * from '@restitch/botframework-adapter';
