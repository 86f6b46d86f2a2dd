export * from '@restitch/phrasebook';
