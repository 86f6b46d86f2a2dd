import type { Conversation, Message } from 'restitch';

const TOPICS = [
  'the Aurora desk lamp',
  'travel insurance',
  'a Kubernetes ingress',
  'parental leave',
  'the night train to Vienna',
  'ibuprofen',
];
const TURNS = [
  'how much does it cost?',
  'and for students?',
  'thanks, that helps',
  'why?',
  'Can I pay by bank transfer?',
];
const CHINESE_TOPICS = ['这款台灯', '旅行保险', '去杭州的高铁', '年假', '会员卡'];
const CHINESE_TURNS = ['多少钱？', '那学生呢？', '好的，谢谢', '为什么？', '可以用银行卡付款吗？'];

const exchange = (question: string, reply: string): Message[] => [
  { role: 'user', text: question },
  { role: 'bot', text: reply },
];

/** About 250 words of Markdown, as an LLM writes it. */
function longReply(topic: string): string {
  const item = (name: string, at: number): string =>
    `${at + 1}. **${name}**: this part of ${topic} depends on where you live and on when you signed up, so read the [terms](https://example.com/terms/${at}) before you decide. Most people need about ${at + 2} days for it, and \`ref-${at}04\` is the code to quote.`;
  const items = ['Coverage', 'Pricing', 'Eligibility', 'Cancellation', 'Support'].map(item);
  return `## About ${topic}\n\nHere is an overview of ${topic}, with the points that people ask about most.\n\n${items.join('\n')}\n\nWould you like more detail on any of these?`;
}

function crossed(topics: string[], turns: string[], history: (topic: string) => Message[]): Conversation[] {
  return topics.flatMap((topic) => turns.map((text) => ({ history: history(topic), text })));
}

/** Turns to restore and turns to leave alone, after histories of three kinds. */
export const WORKLOADS: Record<string, Conversation[]> = {
  'short, English': crossed(TOPICS, TURNS, (topic) =>
    exchange(`Can you tell me about ${topic}?`, 'Of course. It is available from next Monday.'),
  ),
  'short, Chinese': crossed(CHINESE_TOPICS, CHINESE_TURNS, (topic) =>
    exchange(`请介绍一下${topic}`, '好的，下周一就可以办理。'),
  ),
  'ten long replies': crossed(TOPICS, TURNS, (topic) =>
    [...TOPICS.slice(0, 4), ...TOPICS.slice(0, 5), topic].flatMap((each) =>
      exchange(`Can you tell me about ${each}?`, longReply(each)),
    ),
  ),
};
