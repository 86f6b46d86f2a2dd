import { Mmi } from './mmi.js';
import { type ReplyModel, readManifest } from './reply-model.js';
import { Smn } from './smn.js';

/** From a folder that `trainReplyModel` wrote. */
export function loadReplyModel(folder: string): Promise<ReplyModel> {
  return readManifest(folder).kind === 'mmi' ? Mmi.load(folder) : Smn.load(folder);
}
