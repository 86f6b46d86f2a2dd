// Installs the package as a user would, in an empty folder, and uses it there.
// `npm run check:package -- tarball` or `-- git` checks one source. The git source holds only what is committed.
import assert from 'node:assert/strict';
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = join(import.meta.dirname, '../..');
const ROW = JSON.stringify({
  history: [{ role: 'user', text: "What's the weather in Paris?" }],
  text: 'and in Rome?',
});
/** Each consumer is type-checked with only these packages beside Restitch. */
const CONSUMERS: Record<string, string[]> = {
  'core.ts': [],
  'core.cts': [],
  'botbuilder.ts': ['botbuilder-core'],
  'agents.ts': ['@microsoft/agents-hosting'],
  'express.ts': ['express', '@types/express'],
  'redis.ts': ['redis'],
  'ioredis.ts': ['ioredis'],
  'pino.ts': ['pino'],
  'ai-sdk.ts': ['ai'],
  'grammy.ts': ['grammy'],
  'langchain.ts': ['@langchain/core'],
  'slack.ts': ['@slack/bolt'],
};

// The runtime's install script would otherwise download GPU libraries.
const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' };
const bin = (folder: string, name: string): string => join(folder, 'node_modules/.bin', name);

function attempt(cwd: string, [command = '', ...values]: string[], input?: string): SpawnSyncReturns<string> {
  return spawnSync(command, values, { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

function run(cwd: string, command: string[], input?: string): string {
  const { status, stdout, stderr, error } = attempt(cwd, command, input);
  assert.equal(status, 0, `${command.join(' ')}\n${error ?? stdout + stderr}`);
  return stdout;
}

function pack(folder: string): string {
  run(ROOT, ['npm', 'pack', '--pack-destination', folder]);
  const tarball = join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
  const foreign = run(folder, ['tar', '-tzf', tarball]).match(/node_modules\/(?!@restitch\/).*/);
  assert.equal(foreign?.[0], undefined, "the tarball holds another project's files");
  run(ROOT, [bin(ROOT, 'publint'), 'run', tarball, '--strict']);
  run(ROOT, [bin(ROOT, 'attw'), tarball, '--profile', 'esm-only']);
  return tarball;
}

function checkUse(app: string): void {
  const { peerDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const installed = Object.keys(peerDependencies).filter((name) =>
    existsSync(join(app, 'node_modules', name)),
  );
  assert.deepEqual(installed, [], 'frameworks were installed unasked');

  const restore = `createRestitch({ deadlineMs: 60000 }).restore(${ROW}).then((decision) => console.log(decision.text));`;
  writeFileSync(join(app, 'use.mjs'), `import { createRestitch } from 'restitch';\n${restore}`);
  writeFileSync(join(app, 'use.cjs'), `const { createRestitch } = require('restitch');\n${restore}`);
  for (const script of ['use.mjs', 'use.cjs'])
    assert.match(run(app, [process.execPath, script]), /weather in Rome/);
  assert.match(JSON.parse(run(app, [bin(app, 'restitch'), 'restore'], ROW)).text, /weather in Rome/);

  // A library that only the repository has would fail here, also one that a command loads late.
  const bundled = join(app, 'node_modules/restitch/node_modules/@restitch');
  const imports = readdirSync(bundled, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [
      ...readFileSync(join(bundled, file), 'utf8').matchAll(
        /(?:^(?:import|export) .*from |\bimport\()'((?:@[\w-]+\/)?[\w-][\w.-]*)['/]/gm,
      ),
    ])
    .map(([, name = '']) => name);
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const declared = { ...dependencies, ...optionalDependencies, ...peerDependencies };
  assert.ok(imports.includes('rxjs'));
  assert.deepEqual(
    [...new Set(imports)].filter((name) => !(name in declared)),
    [],
    'imported but not declared',
  );
}

function checkTypes(app: string): void {
  cpSync(join(ROOT, 'test/package/consumers'), app, { recursive: true });
  for (const [consumer, packages] of Object.entries(CONSUMERS)) {
    const links = ['@types/node', ...packages].filter((name) => !existsSync(join(app, 'node_modules', name)));
    for (const name of links) {
      mkdirSync(dirname(join(app, 'node_modules', name)), { recursive: true });
      symlinkSync(join(ROOT, 'node_modules', name), join(app, 'node_modules', name));
    }
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node', '--pretty', 'false'];
    const { status, stdout } = attempt(app, [bin(ROOT, 'tsc'), ...flags, consumer]);
    // Library files are checked too, so that ours are. Faults in a linked framework's own files are not ours.
    const faults = stdout.split('\n').filter((line) => /^\S.*error TS|^error TS/.test(line));
    assert.ok(status === 0 || faults.length > 0, `tsc failed on ${consumer}`);
    assert.deepEqual(
      faults.filter((line) => !line.startsWith('../')),
      [],
      `${consumer} does not type-check`,
    );
    for (const name of links) unlinkSync(join(app, 'node_modules', name));
  }
}

const SOURCES: Record<string, (folder: string) => string> = {
  tarball: pack,
  git: () => `git+${pathToFileURL(ROOT)}`,
};

assert.doesNotMatch(
  readFileSync(join(ROOT, 'package-lock.json'), 'utf8'),
  /"resolved": "\w+:/,
  'the lockfile names a registry',
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  const source = SOURCES[name];
  assert.ok(source, `choose from ${Object.keys(SOURCES).join(' and ')}`);
  const app = mkdtempSync(join(tmpdir(), 'restitch-package-'));
  try {
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
    run(app, ['npm', 'install', source(app)]);
    checkUse(app);
    checkTypes(app);
    console.log(`${name}: installs, restores through import, require and the command, and type-checks`);
  } finally {
    rmSync(app, { recursive: true, force: true });
  }
}
