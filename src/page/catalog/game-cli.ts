import type { CAC } from 'cac';
import type { Level } from '../../runs/setup/level';

/** Hands `read` a file, cut one byte past `limitBytes` so that a huge one costs nothing. A failure names the file. */
export type ReadFile = <T>(path: string, limitBytes: number, read: (bytes: Uint8Array) => T | Promise<T>) => Promise<T>;

/** An option of `solve` that chooses a level, such as `--seed <N>`. */
export interface LevelOption {
  /** The name of a LevelKind, which is also the option's. */
  readonly kind: string;
  /** For the help: what the value is called, and what it means. */
  readonly value: string;
  readonly help: string;
  /** Set where the value is a file's path, and not a level's id. */
  readLevel?(path: string, readFile: ReadFile): Promise<Level>;
}

/** What a game adds to the `freefall` command. */
export interface GameCli {
  readonly levelOptions?: readonly LevelOption[];
  addCommands?(cli: CAC, readFile: ReadFile): void;
}
