import { ignore } from './transaction';

/** Firefox asks the player, who may never answer, so nothing waits for it. */
export function askForPersistence(): void {
  globalThis.navigator?.storage?.persist?.().catch(ignore);
}

/** Whether the browser has promised not to delete what is stored. */
export async function isStoragePersistent(): Promise<boolean> {
  return (await globalThis.navigator?.storage?.persisted?.().catch(ignore)) === true;
}
