import type { IDBPDatabase, IDBPTransaction } from 'idb';
import type { ModeSource } from '../../runs/setup/mode';

/** What each step of an upgrade is handed. */
export interface UpgradeContext {
  readonly database: IDBPDatabase;
  /** If it aborts, or the tab closes, the database stays as it was. */
  readonly transaction: IDBPTransaction<unknown, string[], 'versionchange'>;
  /** 0 for a new database. */
  readonly oldVersion: number;
  readonly modes: ModeSource;
  onProgress(fraction: number): void;
}
