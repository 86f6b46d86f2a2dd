import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import type { Address } from '../address-options.js';
import { guardedApp } from './guarded-app.js';
import { isLoopback } from './is-loopback.js';

export interface ServeOptions {
  /** Printed before the address. */
  label: string;
  /** Awaited before the port opens. */
  ready?(): Promise<void>;
}

/** Under the ten seconds that `docker stop` allows, so that the logs can still be flushed. */
const DRAIN_MS = 8000;
/** RFC 6750's alphabet for bearer tokens. */
const TOKEN = /^[\w.~+/-]+=*$/;

/** Serves until SIGTERM or SIGINT, and returns once the requests in hand have been answered. */
export async function serve(
  routes: Hono,
  { host, port, token }: Address,
  options: ServeOptions,
): Promise<void> {
  if (!token && !isLoopback(host))
    throw new Error(`listening on "${host}" needs a token: set RESTITCH_TOKEN`);
  if (token && !TOKEN.test(token))
    throw new Error('the token may hold only letters, digits and - . _ ~ + / =');
  await options.ready?.();

  const listener = getRequestListener(guardedApp(routes, token).fetch);
  const inHand = new Set<ServerResponse>();
  const server = createServer((request: IncomingMessage, response: ServerResponse): void => {
    inHand.add(response.once('close', () => inHand.delete(response)));
    // close() spares a connection that is partway through a request's headers.
    if (!server.listening) response.shouldKeepAlive = false;
    listener(request, response);
  });
  await once(server.listen(port, host), 'listening');
  const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
  console.log(
    `${options.label}: http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
  );

  await stopped;
  server.close();
  for (const response of inHand) response.shouldKeepAlive = false;
  const answered = async (): Promise<void> => {
    // A set's iterator also reaches what is added meanwhile.
    for (const response of inHand) await once(response, 'close').catch(() => {});
  };
  await Promise.race([answered(), sleep(DRAIN_MS, undefined, { ref: false })]);
  server.closeAllConnections();
}
