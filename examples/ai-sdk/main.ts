import { generateText, type ModelMessage, wrapLanguageModel } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { restitch } from 'restitch/ai-sdk';
import { search } from '../retrieval/help-centre.ts';
import { TURNS } from '../retrieval/turns.ts';

// Stands where your provider's model would, so that the example needs no key. It reads out its system prompt.
const provider = new MockLanguageModelV4({
  doGenerate: async ({ prompt }) => ({
    content: [{ type: 'text', text: String(prompt[0]?.content) }],
    finishReason: { unified: 'stop', raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
    warnings: [],
  }),
});

const followUps = restitch({ deadlineMs: 10_000 });
const model = wrapLanguageModel({ model: provider, middleware: followUps });

const messages: ModelMessage[] = [];
for (const content of TURNS) {
  messages.push({ role: 'user', content });
  const { decision } = await followUps.restore(messages);
  const { text } = await generateText({ model, instructions: search(decision.text).text, messages });
  console.log(`you: ${content}\nbot: ${text}`);
  messages.push({ role: 'assistant', content: text });
}
await followUps.restitch.close();
