export * from 'restitch/slack';
