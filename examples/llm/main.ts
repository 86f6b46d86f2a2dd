import { createRestitch, modelRestorer } from 'restitch';
import { asksLlm, hybridRestorer } from 'restitch/llm';

// Without LLM_BASE_URL nothing is sent anywhere, and the example says which turns it would send.
const { LLM_BASE_URL: baseUrl, LLM_MODEL: model = '', LLM_API_KEY: apiKey } = process.env;

const local = modelRestorer({ deadlineMs: 10_000 });
const restorer = baseUrl ? hybridRestorer({ baseUrl, model, apiKey, local, deadlineMs: 30_000 }) : local;
const restitch = createRestitch({ restorer });
await restitch.ready();

for (const [first, text] of [
  ["What's the weather in Paris?", 'and in Rome?'],
  ['¿Qué tiempo hace hoy en Madrid?', '¿y en Sevilla?'],
] as const) {
  const decision = await restitch.restore({ history: [{ role: 'user', text: first }], text });
  const by = !baseUrl && asksLlm(decision) ? 'would ask the LLM' : decision.model?.name;
  console.log(`${first} / ${text} → ${decision.text} (${decision.reason}, ${by})`);
}
await restitch.close();
