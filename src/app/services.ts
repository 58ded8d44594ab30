import type { Catalog } from '../games/catalog';
import type { KeyLabels } from '../platform/key-labels';
import type { OfflineCopy } from '../platform/offline';
import type { SettingsStore } from '../platform/settings-store';
import type { Speaker } from '../platform/speaker';
import type { RunStore } from '../platform/storage/run-store';
import type { Stage } from '../scenes/stage';
import type { Navigation } from './navigation';
import type { Notices } from './notices';
import type { Sharing } from './sharing';

/**
 * The page's long-lived parts. Only the wiring sees them all (app.tsx, screens.tsx and panels.tsx),
 * and it hands each feature those that the feature uses.
 */
export interface Services {
  readonly catalog: Catalog;
  readonly settings: SettingsStore;
  readonly keyLabels: KeyLabels;
  readonly speaker: Speaker;
  readonly notices: Notices;
  readonly navigation: Navigation;
  readonly offline: OfflineCopy;
  /** These two load behind the title, once. */
  loadStage(): Promise<Stage>;
  loadStorage(): Promise<{ readonly store: RunStore; readonly sharing: Sharing }>;
}
