export * from 'restitch/langchain';
