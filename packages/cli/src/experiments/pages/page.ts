import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { html, raw } from 'hono/html';

export type Html = ReturnType<typeof html>;

export interface Page {
  /** Names the page, its style sheet, and its script in `browser/`. */
  name: 'playground' | 'review' | 'report';
  /** Stands at the right of the top bar. */
  bar: Html;
  main: Html;
  /** The scripts of a page that is a file. A served page loads its own from the server. */
  inline?: string[];
}

const LOGO = raw(
  '<svg viewBox="0 0 28 28" aria-hidden="true"><rect width="28" height="28" rx="8"/><path d="M6 18l4-8 4 8 4-8 4 8"/></svg>',
);

function styles(name: string): string {
  return readFileSync(new URL(`../../../styles/${name}.css`, import.meta.url), 'utf8');
}

/** The frame of every page. Its policy runs only our own scripts, and loads nothing from the network. */
export function page({ name, bar, main, inline }: Page): Html {
  const hashes = inline?.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  const scripts = hashes ? `script-src ${hashes.join(' ')}` : "script-src 'self'; connect-src 'self'";
  const policy = `default-src 'none'; ${scripts}; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <title>Restitch ${name}</title>
  <link rel="icon" href="data:,">
  <style>${raw(styles('base') + styles(name))}</style>
</head>
<body>
  <header class="bar"><h1>${LOGO} Restitch <span>${name}</span></h1>${bar}</header>
  <p id="error" role="alert"></p>
  <main>${main}</main>
  ${
    inline?.map((script) => html`<script type="module">${raw(script)}</script>`) ??
    html`<script type="module" src="scripts/${name}.js"></script>`
  }
</body>
</html>`;
}
