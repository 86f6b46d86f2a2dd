import { readFile } from 'node:fs/promises';
import { type Context, Hono, type Next } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { isLoopback } from './is-loopback.js';

const MAX_BODY_BYTES = 1024 * 1024;
/** These hold nothing of anyone's, and a browser or a health probe asks for them without a token. */
const PUBLIC = ['/', '/health', '/scripts/*'];

/** `routes` behind the checks that every Restitch server makes, with the pages' scripts and JSON errors. */
export function guardedApp(routes: Hono, token?: string): Hono {
  const app = new Hono();
  app.use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: 'DENY' }));
  app.use(async (context: Context, next: Next): Promise<void> => {
    const { host, hostname } = new URL(context.req.url);
    // Another site can point its own name at 127.0.0.1, and its pages would then count as ours.
    if (!token && !isLoopback(hostname)) {
      throw new HTTPException(403, { message: `serving as "${hostname}" needs a token` });
    }
    const origin = context.req.header('origin');
    if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) {
      throw new HTTPException(403, { message: "requests from other sites' pages are refused" });
    }
    context.header('cache-control', 'no-store');
    await next();
  });
  if (token) {
    const refusal = { message: { error: 'send the token as "Authorization: Bearer TOKEN"' } };
    const messages = {
      noAuthenticationHeader: refusal,
      invalidAuthenticationHeader: refusal,
      invalidToken: refusal,
    };
    app.use(except(PUBLIC, bearerAuth({ token, ...messages })));
  }
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: (context) =>
        context.json({ error: 'the body is larger than 1 MiB' }, 413, { connection: 'close' }),
    }),
  );

  app.get('/scripts/:name{[a-z-]+\\.js}', async (context) => {
    const file = new URL(`../browser/${context.req.param('name')}`, import.meta.url);
    const script = await readFile(file, 'utf8').catch(() => undefined);
    return script ? context.body(script, 200, { 'content-type': 'text/javascript' }) : context.notFound();
  });
  app.route('/', routes);
  app.notFound((context) =>
    context.json({ error: `no route for ${context.req.method} ${context.req.path}` }, 404),
  );
  app.onError((error, context) => {
    if (error instanceof HTTPException)
      return error.res ?? context.json({ error: error.message }, error.status);
    console.error(`restitch: ${error.message}`);
    return context.json({ error: 'the server failed; its output has the cause' }, 500);
  });
  return app;
}
