import { createRestitch, otelLog } from 'restitch';

export * as llm from 'restitch/llm';
export * as phrasebook from 'restitch/phrasebook';

const restitch = createRestitch({ log: otelLog(), experiment: { name: 'trial', share: 0.5 } });
restitch.decisions$.subscribe((event) => event.type === 'decision' && event.restored.length);
// @ts-expect-error A session needs an id.
restitch.session();
