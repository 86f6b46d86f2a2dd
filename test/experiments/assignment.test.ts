import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { bucket, createRestitch, type Decision, type Experiment, type Outcome, type Unit } from 'restitch';
import { FOLLOW_UP, PARIS, ROME, scriptedRestorer } from '../adapters/scripted-restorer.ts';
import { startRestitch } from '../sessions/start-restitch.ts';

const CONVERSATION = { history: [{ role: 'user', text: PARIS }], text: FOLLOW_UP } as const;
const decide = (experiment: Experiment, unit: Unit) =>
  startRestitch({ experiment }).restitch.restore(CONVERSATION, unit);

describe('experiments', () => {
  it('keep the hash as it was frozen', () => {
    const rows = JSON.parse(readFileSync(new URL('fixtures/buckets-v1.json', import.meta.url), 'utf8'));
    for (const [name, unit, point] of rows) assert.equal(bucket(name, unit), point);
  });

  it('split by the share, and independently of each other', () => {
    const units = Array.from({ length: 20_000 }, (_, index) => `session-${index}`);
    const share = (holds: (unit: string) => boolean) => units.filter(holds).length / units.length;
    assert.ok(Math.abs(share((unit) => bucket('one', unit) < 0.2) - 0.2) < 0.01);
    assert.ok(
      Math.abs(share((unit) => bucket('one', unit) < 0.5 && bucket('two', unit) < 0.5) - 0.25) < 0.01,
    );
  });

  it('move nobody out of the restored arm when the share rises, on any replica', async () => {
    const share = fc.nat(100).map((percent) => percent / 100);
    const property = fc.asyncProperty(fc.uuid(), share, share, async (session, a, b) => {
      const low = await decide({ name: 'trial', share: Math.min(a, b) }, { session });
      const high = await decide({ name: 'trial', share: Math.max(a, b) }, { session });
      assert.equal(low.applied, bucket('trial', session) < Math.min(a, b));
      assert.ok(high.applied || !low.applied);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it("give all of a user's sessions one arm", async () => {
    const { restitch } = startRestitch({ experiment: { name: 'trial', by: 'user' } });
    const turns = Array.from({ length: 20 }, (_, at) =>
      restitch.session(`${at}`, { user: 'ada' }).turn(PARIS),
    );
    const arms = (await Promise.all(turns)).map(({ experiment }) => experiment?.arm);
    assert.deepEqual([...new Set(arms)], [bucket('trial', 'ada') < 0.5 ? 'restored' : 'control']);
  });

  for (const [reason, options] of [
    ['control', { experiment: { name: 'trial', share: 0 } }],
    ['shadow', { shadow: true }],
  ] as const) {
    it(`answer without waiting for the would-be restoration, and log it later: ${reason}`, async () => {
      const scripted = scriptedRestorer();
      let release = () => {};
      const held = new Promise<void>((resolve) => {
        release = resolve;
      });
      const restorer = {
        restore: (...call: Parameters<typeof scripted.restore>) => held.then(() => scripted.restore(...call)),
      };
      const { session, restitch, events } = startRestitch({ ...options, restorer, deadlineMs: Infinity });
      await session.turn(PARIS);
      await session.reply('Sunny.');
      const answers = [
        await session.turn(FOLLOW_UP),
        await restitch.restore(CONVERSATION, { session: 'other' }),
      ];
      release();
      await restitch.close();
      assert.ok(scripted.seen.some(({ history }) => history[1]?.text === 'Sunny.'));
      for (const answer of answers) {
        assert.deepEqual([answer.reason, answer.text], [reason, FOLLOW_UP]);
        const logged = events.find(({ id }) => id === answer.id) as Decision;
        assert.deepEqual(
          [logged.reason, logged.restored, logged.text, logged.applied, logged.withheld],
          ['restored', ROME, FOLLOW_UP, false, reason],
        );
      }
    });
  }

  it("find a control turn's restoration in the history as it was at the call", async () => {
    const { restitch, restorer } = startRestitch({ experiment: { name: 'trial', share: 0 } });
    const history = [...CONVERSATION.history];
    await restitch.restore({ history, text: FOLLOW_UP }, { session: 'a' });
    history.pop();
    await restitch.close();
    assert.deepEqual(restorer.seen, [CONVERSATION]);
  });

  it('log a redelivered control turn once', async () => {
    const { session, restitch, events } = startRestitch({ experiment: { name: 'trial', share: 0 } });
    const ids = [
      await session.turn(PARIS, { messageId: 'm' }),
      await session.turn(PARIS, { messageId: 'm' }),
    ];
    await restitch.close();
    assert.deepEqual(
      ids.map(({ id }) => id),
      [events[0]?.id, events[0]?.id],
    );
    assert.equal(events.length, 1);
  });

  it('log both arms in shadow mode, and change neither', async () => {
    const { restitch } = startRestitch({ shadow: true, experiment: { name: 'trial', share: 1 } });
    const { text, experiment } = await restitch.restore(CONVERSATION, { session: 'a' });
    assert.deepEqual([text, experiment?.arm], [FOLLOW_UP, 'restored']);
  });

  it('take the arm from a flag system, in any of its forms', async () => {
    for (const [flag, arm] of [
      [true, 'restored'],
      ['restored', 'restored'],
      [false, 'control'],
      ['control', 'control'],
    ] as const) {
      const { experiment } = await decide({ name: 'trial', arm: async () => flag }, { session: 'a' });
      assert.deepEqual(experiment, { name: 'trial', share: null, by: 'session', arm });
    }
  });

  it('leave out, with the original, a unit that has no key or whose flag fails', async () => {
    const flags = [() => assert.fail(), () => new Promise<never>(() => {}), () => 'on' as never];
    const cases = [{ by: 'user' as const }, ...flags.map((arm) => ({ arm }))];
    for (const settings of cases) {
      const { restitch, warnings } = startRestitch({
        experiment: { name: 'trial', ...settings },
        deadlineMs: 40,
      });
      const { reason, text, experiment } = await restitch.restore(CONVERSATION, { session: 'a' });
      assert.deepEqual([reason, text, experiment, warnings.length], ['unassigned', FOLLOW_UP, undefined, 1]);
    }
  });

  it('reject bad settings by name', () => {
    for (const bad of [{ name: '' }, { share: 50 }, { share: '0.5' }, { by: 'team' }, { arm: 'control' }]) {
      const experiment = { name: 'trial', ...bad } as Experiment;
      assert.throws(
        () => createRestitch({ experiment }),
        new RegExp(`experiment.${Object.keys(bad)} must be`),
      );
    }
  });
});

describe('outcomes', () => {
  it("join the stream with their unit's arm, also from an instance that never saw the session", async () => {
    const experiment = { name: 'trial' };
    const decision = await startRestitch({ experiment }).session.turn(PARIS);
    const { restitch, events } = startRestitch({ experiment });
    void restitch.outcome({ session: 'chat' }, 'resolved', false);
    void restitch.outcome(decision, 'click');
    await restitch.close();
    assert.deepEqual(
      (events as Outcome[]).map((event) => [
        event.session,
        event.name,
        event.value,
        event.decision,
        event.experiment,
      ]),
      [
        ['chat', 'resolved', 0, undefined, decision.experiment],
        ['chat', 'click', 1, decision.id, decision.experiment],
      ],
    );
  });

  it('need a unit, a name and a number', async () => {
    const { restitch, session } = startRestitch();
    await assert.rejects(restitch.outcome({}, 'resolved'), /session/);
    await assert.rejects(session.outcome(''), /name must be/);
    await assert.rejects(session.outcome('rating', Number.NaN), /value must be/);
  });
});
