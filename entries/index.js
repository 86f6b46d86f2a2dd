export * from '@restitch/core';
