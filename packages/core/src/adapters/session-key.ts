/** Joins a host's ids so that different ids never give one key. Undefined if any of them is missing. */
export function sessionKey(...parts: (string | number | null | undefined)[]): string | undefined {
  if (parts.some((part) => part === undefined || part === null || part === '')) return undefined;
  return parts.map((part) => String(part).replace(/[%/]/g, encodeURIComponent)).join('/');
}
