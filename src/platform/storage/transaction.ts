interface Transaction {
  readonly done: Promise<void>;
  readonly error: DOMException | null;
  abort(): void;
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
