import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildPhrasebook, loadPhrasebook } from 'restitch/phrasebook';
import { BANK_JSONL, build, CLINIC, following, newFolder, save } from './sources.ts';

const FROZEN = 'test/phrasebook/fixtures/format-1';

function frozenCopy() {
  const folder = newFolder();
  cpSync(FROZEN, folder, { recursive: true });
  return folder;
}

describe('a phrasebook folder', () => {
  it('of format 1 still loads, and gives the same scores', async () => {
    const { candidates } = await (await loadPhrasebook(FROZEN)).match(
      'and the tummy?',
      following('Do you have pain in your head?'),
    );
    assert.deepEqual(
      [candidates[0].phrase, candidates[0].score.toFixed(3)],
      ['Do you have pain in your stomach?', '0.738'],
    );
  });

  it('is the same for the same source', async () =>
    assert.equal((await build(CLINIC)).report.version, (await build(CLINIC)).report.version));

  it('is refused when it is missing, damaged or of a later format', async () => {
    await assert.rejects(loadPhrasebook(newFolder()), /Can't load a phrasebook.*phrasebook build/);
    const folder = frozenCopy();
    truncateSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.bin')),
      ),
      1000,
    );
    await assert.rejects(loadPhrasebook(folder), /is damaged/);
    writeFileSync(join(folder, 'phrasebook.json'), '{"format":"restitch-phrasebook","formatVersion":2}');
    await assert.rejects(loadPhrasebook(folder), /format version 2/);
  });

  it('survives a failed build, and is replaced by a good one without harm to other files', async () => {
    const out = frozenCopy();
    writeFileSync(join(out, 'notes.txt'), 'mine');
    await assert.rejects(buildPhrasebook(save('bad.yaml', 'phrases: {}'), { out }));
    assert.ok((await loadPhrasebook(out)).phrases.includes('You may eat.'));
    const { version } = await buildPhrasebook(save('bank.jsonl', BANK_JSONL), { out });
    assert.deepEqual(readdirSync(out).sort(), ['notes.txt', `phrasebook-${version}.bin`, 'phrasebook.json']);
  });

  it("never overwrites someone else's phrasebook.json", async () => {
    const file = save('phrasebook.json', '{"mine":true}');
    await assert.rejects(buildPhrasebook(CLINIC, { out: dirname(file) }), /of another kind/);
    assert.equal(readFileSync(file, 'utf8'), '{"mine":true}');
  });
});
