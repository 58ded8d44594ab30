import * as v from 'valibot';
import type { Level } from '../runs/setup/level';
import type { Collection } from './collection';
import { LEVEL_NAME_FIELDS, type LevelName } from './stored-run';

/** The levels that players have made, each once however many runs it has. Its LevelKind checks `content` on use. */
export const LEVELS: Collection<Level> = {
  noun: 'level',
  schema: v.object({ ...LEVEL_NAME_FIELDS, content: v.unknown() }),
  idOf: storedLevelId,
};

export function storedLevelId({ kind, id }: LevelName): string {
  return `${kind}/${id}`;
}
