/** Conversations for the playground. User and bot take turns, and the user goes first. */
export const EXAMPLES: Record<string, string[]> = {
  Weather: [
    "What's the weather in Paris tomorrow?",
    'Light rain, with a high of 14 °C.',
    'and in Rome?',
    'Sunny, with a high of 21 °C.',
    'what about Sunday?',
  ],
  Shopping: ['Do you have the Aero 2 running shoes?', 'Yes, in blue and in black.', 'how much are they?'],
  'New topic': [
    'How do I reset my password?',
    'Open Settings, then Security.',
    'Where can I download my invoices?',
  ],
  中文: ['北京明天天气怎么样？', '明天北京晴，最高气温 18 度。', '那上海呢？'],
};
