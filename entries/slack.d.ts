export * from '@restitch/slack-adapter';
