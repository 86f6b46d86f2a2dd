import { isIPv4 } from 'node:net';

/** Whether a host, as written in a flag or in a URL, is this machine alone. */
export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
}
