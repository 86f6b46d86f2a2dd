import { createRestitch, type Message } from 'restitch';
import { search } from './help-centre.ts';

const CHATS: [first: string, next: string, wanted: string][] = [
  ['How much does the Coda blender cost?', 'How do I clean it?', 'blender-clean'],
  ['How long is the warranty on the Aria kettle?', 'what about the Brio toaster?', 'toaster-warranty'],
  ['How do I clean the Brio toaster?', 'and the Coda blender?', 'blender-clean'],
  ['How do I clean the Coda blender?', 'Does it have a warranty?', 'blender-warranty'],
  ['How long is the warranty on the Brio toaster?', 'How much does it cost?', 'toaster-price'],
  ['How do I clean the Aria kettle?', 'How much does the Coda blender cost?', 'blender-price'],
];

const restitch = createRestitch({ deadlineMs: 10_000 });
const found = { without: 0, with: 0 };
for (const [first, next, wanted] of CHATS) {
  const history: Message[] = [
    { role: 'user', text: first },
    { role: 'bot', text: search(first).text },
  ];
  const { text } = await restitch.restore({ history, text: next });
  console.log(first);
  for (const [kind, query] of [
    ['without', next],
    ['with', text],
  ] as const) {
    const { id } = search(query);
    if (id === wanted) found[kind]++;
    console.log(`  ${id === wanted ? '✓' : '✗'} ${query} → ${id}`);
  }
}
for (const [kind, count] of Object.entries(found))
  console.log(`Recall@1 ${kind} Restitch: ${count} of ${CHATS.length}`);
await restitch.close();
