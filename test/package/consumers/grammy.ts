export * from 'restitch/grammy';
