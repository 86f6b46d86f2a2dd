import { createClient } from 'redis';
import { createRestitch, redisStore } from 'restitch';
import { scriptedRestorer } from '../adapters/scripted-restorer.ts';

// One of several processes: on the word from its parent, it sends turns into a session that they all share.
const [url, name] = process.argv.slice(2);
const client = await createClient({ url }).connect();
const store = redisStore(client, { maxMessages: 1000 });
const restitch = createRestitch({ store, restorer: scriptedRestorer(), deadlineMs: 30_000 });
await new Promise((resolve) => process.once('message', resolve).send?.('ready'));
for (let turn = 0; turn < 100; turn++) await restitch.session('shared').turn(`${name} ${turn}`);
await restitch.close();
client.destroy();
process.disconnect?.();
