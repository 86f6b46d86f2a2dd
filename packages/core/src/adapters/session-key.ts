/** Anything but a string or a number, such as an object, would turn into one key for everyone. */
export function asKey(value: unknown): string | undefined {
  const usable =
    typeof value === 'string' ? value.trim() : Number.isFinite(value) || typeof value === 'bigint';
  return usable ? String(value) : undefined;
}

/** Joins ids so that different ids never give one key. Undefined if any of them is missing. */
export function sessionKey(...parts: (string | number | null | undefined)[]): string | undefined {
  const keys = parts.map((part) => asKey(part)?.replace(/[%/]/g, encodeURIComponent));
  return keys.includes(undefined) ? undefined : keys.join('/');
}
