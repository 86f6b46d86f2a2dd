import type { OutcomeLine } from '@restitch/core';
import { Column } from '../column.js';
import { fingerprint } from '../fingerprint.js';

/**
 * The outcomes of one name. They wait until all is read, since their units' turns may stand later or in another
 * replica's log, and they wait in columns of plain numbers, since objects would take several times the memory.
 */
export class OutcomeSeries {
  readonly times = new Column();
  readonly values = new Column();
  /** Fingerprints, or 0 for none. */
  readonly keys = { session: new Column(), user: new Column(), experiment: new Column() };
  /** Whether every value is 0 or 1. */
  yesOrNo = true;

  add({ time, value, session, user, experiment }: OutcomeLine): void {
    this.times.push(time);
    this.values.push(value);
    this.keys.session.push(session ? fingerprint(session) : 0);
    this.keys.user.push(user ? fingerprint(user) : 0);
    this.keys.experiment.push(experiment ? fingerprint(experiment.name) : 0);
    this.yesOrNo &&= value === 0 || value === 1;
  }
}
