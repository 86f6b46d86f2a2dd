export * from 'restitch/ai-sdk';
