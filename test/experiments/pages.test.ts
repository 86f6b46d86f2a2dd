import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { FOLLOW_UP, PARIS, ROME } from '../adapters/scripted-restorer.ts';
import { jsonLines, runRestitch, workspace } from './run-restitch.ts';
import { simulatedLog } from './simulated-log.ts';

const SCRIPT = '</script><script>window.ran=1</script><img src=x onerror="window.ran=1">';
const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find(existsSync);

describe('the pages, in Chromium', () => {
  const { save, path, start } = workspace();
  let browser: Browser;
  let page: Page;
  let faults: string[];

  async function open(url: string) {
    page.on('request', (request) => request.url().startsWith(url) || faults.push(`loaded ${request.url()}`));
    await page.goto(url);
  }
  const shows = (selector: string, text: string) =>
    page.locator(selector).getByText(text, { exact: true }).first().waitFor();
  /** No markup came alive, nothing failed or was fetched from elsewhere, and a phone needs no sideways scrolling. */
  async function assertSound() {
    assert.deepEqual(
      [await page.evaluate('window.ran'), await page.locator('img').count(), faults],
      [undefined, 0, []],
    );
    await page.setViewportSize({ width: 360, height: 700 });
    await page.waitForFunction(() => document.documentElement.scrollWidth <= 360);
  }

  before(async function () {
    if (!executablePath) {
      assert.ok(!process.env.CI, 'CI needs chromium on the PATH');
      console.log('    Skipped: these tests need chromium on the PATH.');
      this.skip();
    }
    browser = await chromium.launch({ executablePath });
  });
  beforeEach(async () => {
    page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  });
  afterEach(() => page.close());
  after(() => browser?.close());

  describe('playground', () => {
    let url: string;
    before(async () => {
      ({ url } = await start(['serve', '--deadline', '60000', '--threshold', '0']));
    });
    async function say(...texts: string[]) {
      for (const text of texts) {
        await page.getByLabel('Message').fill(text);
        await page.keyboard.press('Enter');
      }
    }

    it('shows picked words, pieces, reason and time, and obeys the slider', async () => {
      await open(url);
      await say(PARIS, 'Rainy.', FOLLOW_UP);
      await page.locator('#output', { hasText: 'weather in Rome' }).waitFor();
      assert.match(await page.locator('#pieces .history').first().innerText(), /weather.*user message 1/s);
      assert.match(await page.locator('#picked').innerText(), /weather/);
      assert.match((await page.locator('mark.copied').allTextContents()).join(''), /^What's the weather/);
      assert.match(await page.locator('#facts').innerText(), /\d ms/);
      await page.locator('#threshold').fill('1');
      await shows('#reason', 'unsure');
      assert.equal(await page.locator('#output').innerText(), FOLLOW_UP);
      await page.getByRole('button', { name: PARIS }).click();
      await shows('#reason', 'first-turn');
      await assertSound();
    });

    it('restores Chinese, and shows markup as text', async () => {
      await open(url);
      await say('北京明天天气怎么样？', '晴。', '那上海呢？');
      await shows('#explanation', 'Typed as “那上海呢？”');
      assert.match(await page.locator('#pieces .turn').first().innerText(), /上海/);
      await shows('#facts', 'zh');
      await say(SCRIPT, SCRIPT);
      await shows('#messages .bot', SCRIPT);
      await page.locator('#messages li').nth(4).waitFor();
      await assertSound();
    });
  });

  it('takes blind verdicts and a correction, asks for the token, and shows the table', async () => {
    const review = save('review.jsonl', readFileSync('test/experiments/fixtures/review-v1.jsonl'));
    const { url, stop } = await start(['review', 'judge', '--review', review, '--token', 'sesame']);
    page.once('dialog', (dialog) => dialog.accept('sesame'));
    await open(url);
    await shows('#reply-b', 'Sunny in Rome.');
    faults = faults.filter((fault) => !fault.includes('401'));
    assert.ok(!(await page.content()).includes(ROME));
    await page.getByRole('button', { name: 'B is better' }).click();
    await shows('#messages', '<script>window.ran=1</script>上海呢？');
    await assertSound();
    await page.reload();
    await shows('#position', 'Pair 2 of 3');
    await page.keyboard.press('1');
    await shows('#position', '3 of 3 judged');

    await page.getByRole('link', { name: 'Correct' }).click();
    const card = page.locator('#corrections > li', { hasText: 'how much?' });
    await card.getByRole('textbox').fill('how much are tents?');
    await card.getByRole('button', { name: 'Save' }).click();
    await card.getByText('Saved').waitFor();
    assert.match((await runRestitch('review', 'export', '--review', review)).stdout, /how much are tents\?/);
    await page.getByRole('link', { name: 'Results' }).click();
    await shows('#table .better', '2 turns');
    await assertSound();

    await stop();
    await page.getByRole('link', { name: 'Judge' }).click();
    await page.getByRole('button', { name: 'Back' }).click();
    await page.getByRole('button', { name: 'Similar' }).click();
    await page.getByRole('alert').getByText('does not answer').waitFor();
  });

  it("draws the report's charts from one file, and searches its decisions", async () => {
    const lines = [...simulatedLog({ seed: 1, sessions: 600, lift: 0.3, text: true })];
    const odd = [
      {
        ...lines[0],
        id: 'markup',
        original: SCRIPT,
        reason: SCRIPT,
        history: [{ role: 'bot', text: SCRIPT }],
      },
      {
        ...lines[0],
        id: 'chinese',
        original: '那上海呢？',
        restored: '上海天气怎么样？',
        reason: 'restored',
      },
      { ...lines.at(-1), id: 'named', name: SCRIPT },
    ];
    await runRestitch(
      'report',
      save('log.jsonl', jsonLines([...lines, ...odd])),
      '--html',
      path('report.html'),
    );
    await open(pathToFileURL(path('report.html')).href);
    await shows('.verdict', 'Restoration helps');
    const inked = await page.$$eval('canvas', (all) =>
      all.map((canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      ),
    );
    assert.ok(inked.length >= 6 && inked.every(Boolean));

    const rows = page.locator('#decisions tbody tr:visible');
    assert.equal(await rows.count(), 25);
    await page.getByRole('searchbox').fill('上海 RESTORED');
    assert.match(await rows.innerText(), /上海天气怎么样？/);
    await page.getByRole('searchbox').fill('<script>');
    assert.ok((await rows.innerText()).includes(SCRIPT));
    await assertSound();
  });
});
