import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Model } from './model.js';

const FORMAT = 'restitch-phrasebook';
const FORMAT_VERSION = 1;
const MANIFEST = 'phrasebook.json';
const MODEL_FILE = /^phrasebook-[0-9a-f]{12}\.bin$/;
const ARRAYS = { Uint8Array, Int32Array, Uint16Array, Float32Array };

const modelFile = (version: string): string => `phrasebook-${version}.bin`;
const versionOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** Refuses, before any work is spent, a folder in which a build would overwrite someone else's file. */
export async function checkOutFolder(folder: string): Promise<void> {
  await readManifest(folder).catch((cause) => {
    if (cause.code !== 'ENOENT')
      throw new Error(`Can't write a phrasebook to ${folder}: ${cause.message}`, { cause });
  });
}

async function readManifest(folder: string): Promise<{ formatVersion: number; version: string }> {
  const manifest = JSON.parse(await readFile(join(folder, MANIFEST), 'utf8'));
  if (manifest?.format !== FORMAT) throw new Error(`${MANIFEST} is of another kind`);
  return manifest;
}

/**
 * Writes the model file (the length of its JSON, the JSON, then its typed arrays) and the manifest that names it.
 * The manifest is replaced last and in one step, so a build that is cut short leaves the earlier one whole.
 */
export async function writeFolder(folder: string, model: Model): Promise<string> {
  const arrays: Uint8Array[] = [];
  let end = 0;
  const json = Buffer.from(
    JSON.stringify(model, (_, value) => {
      if (!ArrayBuffer.isView(value)) return value;
      arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      end += value.byteLength;
      return { $array: value.constructor.name, start: end - value.byteLength, end };
    }),
  );
  const bytes = Buffer.concat([Buffer.alloc(4), json, ...arrays]);
  bytes.writeUInt32LE(json.length);
  const version = versionOf(bytes);
  const { name, language, encoder } = model;
  const manifest = { format: FORMAT, formatVersion: FORMAT_VERSION, name, version, language, encoder };

  await mkdir(folder, { recursive: true });
  for (const [file, content] of [
    [modelFile(version), bytes],
    [MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`],
  ] as const) {
    await writeFile(join(folder, `${MANIFEST}.part`), content);
    await rename(join(folder, `${MANIFEST}.part`), join(folder, file));
  }
  for (const file of await readdir(folder)) {
    if (MODEL_FILE.test(file) && file !== modelFile(version)) await rm(join(folder, file));
  }
  return version;
}

export async function readFolder(folder: string): Promise<{ model: Model; version: string }> {
  try {
    const { formatVersion, version } = await readManifest(folder);
    if (formatVersion !== FORMAT_VERSION) {
      throw new Error(`it has format version ${formatVersion}, and this Restitch reads ${FORMAT_VERSION}`);
    }
    const bytes = await readFile(join(folder, modelFile(version)));
    if (versionOf(bytes) !== version) throw new Error(`${modelFile(version)} is damaged`);
    const base = 4 + bytes.readUInt32LE();
    const model = JSON.parse(bytes.toString('utf8', 4, base), (_, value) => {
      if (!value?.$array) return value;
      const copy = new Uint8Array(bytes.subarray(base + value.start, base + value.end));
      return new ARRAYS[value.$array as keyof typeof ARRAYS](copy.buffer);
    });
    return { model, version };
  } catch (cause) {
    const advice = `Build one with "restitch phrasebook build SOURCE --out ${folder}"`;
    throw new Error(`Can't load a phrasebook from ${folder}: ${(cause as Error).message}. ${advice}`, {
      cause,
    });
  }
}
