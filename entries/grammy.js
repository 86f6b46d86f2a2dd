export * from '@restitch/grammy-adapter';
