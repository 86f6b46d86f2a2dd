export * from '@restitch/ai-sdk-adapter';
