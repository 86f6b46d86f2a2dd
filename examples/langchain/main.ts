import { Document } from '@langchain/core/documents';
import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import { RunnableLambda } from '@langchain/core/runnables';
import { createHistoryAwareRetriever } from 'restitch/langchain';
import { search } from '../retrieval/help-centre.ts';
import { TURNS } from '../retrieval/turns.ts';

// Any retriever will do, such as vectorStore.asRetriever().
const retriever = RunnableLambda.from((query: string) => [new Document({ pageContent: search(query).text })]);
const chain = await createHistoryAwareRetriever({ retriever, deadlineMs: 10_000 });

const chat_history: BaseMessage[] = [];
for (const input of TURNS) {
  const [best] = await chain.invoke({ input, chat_history });
  console.log(`you: ${input}\nbot: ${best?.pageContent}`);
  chat_history.push(new HumanMessage(input), new AIMessage(best?.pageContent ?? ''));
}
await chain.restitch.close();
