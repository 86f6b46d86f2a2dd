export * from '@restitch/langchain-adapter';
