export * from '@restitch/express-adapter';
