import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf, Refusal } from '../core/refusal';
import type { ReadFile } from '../page/catalog/game-cli';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: "You don't have permission to read this file.",
};

export const readFileWith: ReadFile = async (path, limitBytes, read) => {
  try {
    return await read(await buffer(createReadStream(path, { end: limitBytes })));
  } catch (error) {
    throw new Refusal(`${path}: ${REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  }
};
