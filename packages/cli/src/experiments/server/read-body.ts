import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';

/** The request's JSON, checked against `schema`. Anything else is a 400 that names the field. */
export async function readBody<T>(context: Context, schema: z.ZodType<T>): Promise<T> {
  const body: unknown = await context.req.json().catch((error: unknown): never => {
    if (!(error instanceof SyntaxError)) throw error;
    throw new HTTPException(400, { message: `the body must be JSON (${error.message})` });
  });
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  throw new HTTPException(400, { message: `${path.join('.') || 'the body'}: ${message}` });
}
