import type { IDBPDatabase } from 'idb';
import { COLLECTION_NAMES } from '../../records/collections';
import type { Store } from './rows';

interface Transaction {
  readonly done: Promise<void>;
  readonly error: DOMException | null;
  abort(): void;
}

/** One transaction over every collection's store. */
export function openStores<Mode extends IDBTransactionMode>(
  database: IDBPDatabase,
  mode: Mode,
): { readonly transaction: Transaction; store(name: string): Store<Mode> } {
  const transaction = database.transaction<string[], Mode>([...COLLECTION_NAMES], mode);
  transaction.done.catch(ignore);
  return { transaction, store: (name) => transaction.objectStore(name) };
}

/** Commits all of the work or none of it. The work may wait for the transaction's own requests, and for nothing else. */
export async function allOrNothing<Answer>(transaction: Transaction, work: () => Promise<Answer>): Promise<Answer> {
  transaction.done.catch(ignore);
  try {
    const answer = await work();
    await transaction.done;
    return answer;
  } catch (error) {
    // A request that fails aborts the transaction by itself, and knows why. An exception would let it commit.
    if (transaction.error) throw transaction.error;
    try {
      transaction.abort();
    } catch {
      // It had ended already.
    }
    throw error;
  }
}

/** For a promise whose failure is reported by another. */
export function ignore(): void {}
