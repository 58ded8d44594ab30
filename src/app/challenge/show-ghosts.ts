import type { Settings } from '../../records/settings';
import type { Rival, RunDriver } from '../../runs/run-driver';
import { hasEnded } from '../../runs/seat';

/** Draws those that the player's setting asks for. `next` is the next one to beat. */
export function showGhosts(driver: RunDriver, shown: Settings['ghosts'], next: Rival | undefined): void {
  // One that has dropped out is only a marker, and passing that is the reward for beating it.
  driver.shownGhosts = driver.ghosts.filter(
    (ghost) => shown === 'all' || (shown === 'next' && (ghost.recording === next?.recording || hasEnded(ghost))),
  );
}
