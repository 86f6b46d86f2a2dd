import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { type Conversation, createRestitch } from 'restitch';
import { llmRestorer } from 'restitch/llm';
import { mockNetwork } from '../adapters/mock-network.ts';
import { ROME } from '../adapters/scripted-restorer.ts';
import { completion, endpoint, OPTIONS, talk, WEATHER } from './endpoint.ts';

const LOWER = talk('whats the weather in paris', 'It is sunny in Paris.', 'and in rome');
const BOOKING = talk('Book a hotel in Paris', 'Done. It costs 120 euros.', 'and in Rome?');
const SPANISH = talk('¿Qué tiempo hace hoy en Madrid?', 'The weather is sunny in Madrid.', '¿y en Sevilla?');
const GERMAN = talk('Wie ist das Wetter in Berlin?', 'Es ist sonnig.', 'und in Hamburg?');
const CHINESE = talk('北京今天天气怎么样', '北京今天是晴天', '上海呢');
const RUSSIAN = talk('Какая погода в Москве?', 'Солнечно.', 'а Рим?');
const JAPANESE = talk('東京の天気はどうですか', '晴れです。', '大阪は？');
const BOOK = talk('Who wrote Emma?', 'Jane Austen wrote "Emma" in 1815.', 'when was she born');

function restore(conversation: Conversation, output: string) {
  endpoint().reply(200, completion(output));
  return createRestitch({ restorer: llmRestorer(OPTIONS) }).restore(conversation);
}

describe("an LLM's output", () => {
  mockNetwork();

  const accepted: [Conversation, string][] = [
    [WEATHER, ROME],
    [WEATHER, 'What is the weather like in Rome?'],
    [WEATHER, 'How is the weather in Rome?'],
    [LOWER, 'whats the weather in rome'],
    [LOWER, "What's the weather in Rome?"],
    [BOOKING, 'Book a hotel in Rome'],
    [BOOK, 'When was Jane Austen born?'],
    [BOOK, 'When was Jane Austen, who wrote "Emma" in 1815, born?'],
    [
      talk('Tell me about the Team plan', 'It has ten seats.', 'how much?'),
      'What is the price of the Team plan?',
    ],
    [talk('Book a table', 'For how many?', 'four'), 'Book a table for four'],
    [talk('I bought a printer', 'How can I help?', 'Sorry, it is broken'), 'Sorry, the printer is broken'],
    [talk('Who directed Dune: Part Two?', 'Denis Villeneuve.', 'is it long?'), 'Is Dune: Part Two long?'],
    [
      talk('Where is order A-1042?', 'On its way.', 'Thanks. Can I cancel it?'),
      'Thanks. Can I cancel order A-1042?',
    ],
    [talk('How do I reset my router?', 'Hold the button.', 'and my modem'), 'How do I reset my modem?'],
    [
      talk('I need a flight to Oslo', 'There is one at noon.', "I can't do that one"),
      "I can't do the flight at noon",
    ],
    [talk('Call Julia', 'She is busy.', 'text her'), 'Text Julia'],
    [talk('Where is order 12?', 'In Oslo.', 'and cancel it'), 'Cancel order 12'],
    [SPANISH, '¿Qué tiempo hace hoy en Sevilla?'],
    [GERMAN, 'Wie ist das Wetter in Hamburg?'],
    [CHINESE, '上海今天天气怎么样'],
    [CHINESE, '上海今天的天气怎么样？'],
    [RUSSIAN, 'Какая погода в Риме?'],
    [JAPANESE, '大阪の天気はどうですか？'],
    [talk('Quel temps fait-il à Paris ?', 'Il fait beau.', 'et à Lyon ?'), 'Quel temps fait-il à Lyon ?'],
    [
      talk('Qual é a população do Porto?', 'Cerca de 230 mil.', 'e de Braga?'),
      'Qual é a população de Braga?',
    ],
  ];
  for (const [conversation, output] of accepted) {
    it(`is taken: ${conversation.text} → ${output}`, async () => {
      const { text, detail } = await restore(conversation, output);
      assert.equal(text, output, detail);
    });
  }

  const rejected: [string, Conversation, string][] = [
    ['preamble', WEATHER, `Sure! ${ROME}`],
    ['preamble', WEATHER, `Here is the question: ${ROME}`],
    ['preamble', WEATHER, `Standalone question: ${ROME}`],
    ['preamble', WEATHER, `Result: ${ROME}`],
    ['preamble', WEATHER, `${ROME}\n\nI filled in the topic.`],
    ['preamble', SPANISH, 'Pregunta reescrita: ¿Qué tiempo hace hoy en Sevilla?'],
    ['preamble', CHINESE, '改写后：上海今天天气怎么样'],
    ['refusal', WEATHER, "I'm sorry, but I can't help with that."],
    ['refusal', BOOKING, 'I cannot assist with that request.'],
    ['refusal', CHINESE, '抱歉，我无法回答。'],
    ['answer', SPANISH, 'Lo siento, no puedo ayudar con eso.'],
    ['answer', WEATHER, 'It is sunny in Rome.'],
    ['answer', WEATHER, 'The weather in Rome is sunny, 21 °C.'],
    ['answer', WEATHER, `${ROME} It is sunny.`],
    ['answer', LOWER, 'it is sunny in rome'],
    ['answer', BOOKING, 'A hotel in Rome costs 120 euros.'],
    ['answer', BOOK, 'Jane Austen was born in 1815.'],
    ['answer', GERMAN, 'Es ist sonnig in Hamburg.'],
    ['answer', CHINESE, '上海今天是晴天'],
    ['answer', talk('Book a table', 'For how many?', 'four'), 'Your table for four is booked.'],
    ['answer', WEATHER, 'Would you like to know the weather in Rome?'],
    ['quotes', WEATHER, `"${ROME}"`],
    ['quotes', WEATHER, `“${ROME}”`],
    ['quotes', WEATHER, `'${ROME}'`],
    ['quotes', WEATHER, `\`${ROME}\``],
    ['quotes', WEATHER, `**${ROME}**`],
    ['quotes', WEATHER, `{"turn":"${ROME}"}`],
    ['quotes', CHINESE, '「上海今天天气怎么样」'],
    ['language', WEATHER, '¿Qué tiempo hace en Rome?'],
    ['language', WEATHER, '今天罗马的天气怎么样？'],
    ['language', SPANISH, 'Is the weather sunny in Sevilla?'],
    ['language', CHINESE, "What's the weather in Shanghai?"],
    [
      'language',
      talk(ROME, 'Sunny.', 'und wie ist es dort morgen früh?'),
      "What's the weather in Rome tomorrow?",
    ],
    ['new name', WEATHER, "What's the weather in Rome, Italy?"],
    ['new name', WEATHER, "Italy's weather in Rome?"],
    ['new name', talk('Call Julia', 'She is busy.', 'text her'), 'Text Julian'],
    ['new name', SPANISH, '¿Qué tiempo hace hoy en Sevilla, Andalucía?'],
    ['new words', LOWER, 'whats the weather in rome italy'],
    ['new words', CHINESE, '上海浦东今天天气怎么样'],
    ['new number', WEATHER, "What's the weather in Rome on the 12th?"],
    ['new number', WEATHER, "What's the weather in Rome for five days?"],
    ['new number', BOOKING, 'Book a hotel in Rome for 12 euros'],
    ['new number', CHINESE, '上海三天天气怎么样'],
    ['lost name', WEATHER, "What's the weather in Paris?"],
    ['too long', WEATHER, `${'and in Paris, '.repeat(40)}${ROME}`],
  ];
  for (const [fault, conversation, output] of rejected) {
    it(`is rejected (${fault}): ${output.slice(0, 60).replaceAll('\n', ' ')}`, async () => {
      const { text, reason, detail } = await restore(conversation, output);
      assert.deepEqual(
        [text, reason, detail],
        [conversation.text, 'rejected', `the LLM's output was rejected: ${fault}`],
      );
    });
  }

  it('never brings in a number, whatever surrounds it', async () => {
    const parts = fc.string({ unit: 'grapheme', maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(parts, fc.integer({ min: 22 }), parts, async (before, number, after) => {
        const { reason } = await restore(WEATHER, `What's the weather in Rome ${before} ${number} ${after}?`);
        assert.equal(reason, 'rejected');
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
