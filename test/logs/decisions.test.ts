import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { filter, map, Observable, take } from 'rxjs';
import { FOLLOW_UP, PARIS, ROME } from '../adapters/scripted-restorer.ts';
import { startRestitch } from '../sessions/start-restitch.ts';

describe('decisions$', () => {
  it('is an rxjs Observable that pipes, unsubscribes and completes on close', async () => {
    const { restitch, session } = startRestitch();
    const seen: string[] = [];
    assert.ok(restitch.decisions$ instanceof Observable);
    const reasons = restitch.decisions$.pipe(
      filter((event) => event.type === 'decision'),
      map(({ reason }) => reason),
    );
    reasons.pipe(take(1)).subscribe((reason) => seen.push(`only ${reason}`));
    reasons.subscribe({ next: (reason) => seen.push(reason), complete: () => seen.push('done') });
    reasons.subscribe(() => seen.push('gone')).unsubscribe();
    await session.turn(PARIS);
    await session.turn(FOLLOW_UP);
    await restitch.close();
    assert.deepEqual(seen, ['only first-turn', 'first-turn', 'restored', 'done']);
  });

  it('turns what subscribers throw into a warning, where rxjs would end the process', async () => {
    const { restitch, session, events, warnings } = startRestitch();
    const fail = (error: Error) => () => {
      throw error;
    };
    restitch.decisions$.subscribe(fail(new TypeError()));
    restitch.decisions$.subscribe(() => Promise.reject(new RangeError()));
    restitch.decisions$.pipe(map((event) => event)).subscribe({ next: fail(new SyntaxError()) });
    restitch.decisions$.pipe(map(fail(new URIError()))).subscribe();
    await session.turn(PARIS);
    assert.equal((await session.turn(FOLLOW_UP)).text, ROME);
    await restitch.close();
    await sleep(5);
    assert.deepEqual([events.length, warnings.length], [2, 4]);
  });

  it('runs subscribers after the turn has gone on, and on a copy', async () => {
    const { restitch, session, events } = startRestitch();
    const decision = await session.turn(PARIS);
    assert.equal(events.length, 0);
    decision.text = 'changed by the bot';
    await restitch.close();
    assert.deepEqual(events, [{ ...decision, text: PARIS }]);
  });
});
