import { Observable, type Observer, type Operator, Subscriber, type Subscription } from 'rxjs';

type Handler<T> = ((value: T) => void) | null;

/**
 * `source`, except that a subscriber's throw or rejection goes to `report`. rxjs would rethrow it from a timer,
 * which ends the process. Operators build on `lift`, so the end of a `pipe` is covered as well.
 */
export function guardedObservable<T>(source: Observable<T>, report: (error: unknown) => void): Observable<T> {
  function guard<V>(handler: Handler<V> | undefined, self?: unknown): (value?: V) => void {
    return (value?: V): void => {
      try {
        const result: unknown = handler?.call(self, value as V);
        if (result instanceof Promise) result.catch(report);
      } catch (error) {
        report(error);
      }
    };
  }

  class Guarded<V> extends Observable<V> {
    override lift<R>(operator?: Operator<V, R>): Observable<R> {
      return Object.assign(new Guarded<R>(), { source: this, operator });
    }

    override subscribe(
      first?: Partial<Observer<V>> | Handler<V>,
      error?: Handler<unknown>,
      complete?: Handler<void>,
    ): Subscription {
      // An operator's own subscriber, which passes errors down the pipe.
      if (first instanceof Subscriber) return super.subscribe(first);
      const observer = first && typeof first === 'object' ? first : { next: first, error, complete };
      return super.subscribe({
        next: guard(observer.next, observer),
        error: guard(observer.error ?? report, observer),
        complete: guard<void>(observer.complete, observer),
      });
    }
  }

  return new Guarded<T>((subscriber) => source.subscribe(subscriber));
}
