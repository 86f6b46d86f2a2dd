export interface Article {
  id: string;
  question: string;
  answer: string;
}

const articles: [id: string, question: string, answer: string][] = [
  ['price-basic', 'How much does the Basic plan cost?', 'It is $5 a month.'],
  ['price-team', 'How much does the Team plan cost?', 'It is $12 a month for each seat.'],
  ['price-business', 'How much does the Business plan cost?', 'It is $25 a month for each seat.'],
  ['storage-basic', 'How much storage comes with the Basic plan?', 'You get 100 GB.'],
  ['storage-team', 'How much storage comes with the Team plan?', 'You get 2 TB, shared by all seats.'],
  ['storage-business', 'How much storage comes with the Business plan?', 'There is no limit.'],
  ['about-team', 'What is the Team plan?', 'Shared folders and one bill, for up to 50 people.'],
  ['about-business', 'What is the Business plan?', 'Single sign-on and audit logs, for larger companies.'],
  ['install-windows', 'How do I install the app on Windows?', 'Download the installer and run it.'],
  ['install-android', 'How do I install the app on Android?', 'Get it from Google Play.'],
  ['install-linux', 'How do I install the app on Linux?', 'Add our package repository.'],
  ['backup-windows', 'How do I back up my photos on Windows?', 'Add your Pictures folder under Sync.'],
  ['backup-android', 'How do I back up my photos on Android?', 'Turn on Camera Upload in Settings.'],
  ['backup-linux', 'How do I back up my photos on Linux?', 'Link ~/Pictures into the synced folder.'],
  ['runs-android', 'Does it run on Android?', 'Yes, from version 10.'],
  ['runs-linux', 'Does it run on Linux?', 'Yes, on Debian, Ubuntu and Fedora.'],
];

/** The help centre of a made-up file storage service. */
export const FAQ: Article[] = articles.map(([id, question, answer]) => ({ id, question, answer }));

/** A question, a follow-up, and the article that answers the follow-up. */
export const FOLLOW_UPS: { first: string; next: string; wanted: string }[] = [
  { first: 'How much does the Basic plan cost?', next: 'what about the Team plan?', wanted: 'price-team' },
  {
    first: 'How much storage comes with the Team plan?',
    next: 'and the Business plan?',
    wanted: 'storage-business',
  },
  { first: 'How do I install the app on Windows?', next: 'and on Linux?', wanted: 'install-linux' },
  { first: 'How do I back up my photos on Windows?', next: 'and on Android?', wanted: 'backup-android' },
];
