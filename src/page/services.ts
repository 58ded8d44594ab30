import type { Signal } from '@preact/signals';
import type { KeyLabels } from '../platform/key-labels';
import type { Keyboard } from '../platform/keyboard';
import type { OfflineCopy } from '../platform/offline';
import type { SettingsStore } from '../platform/settings-store';
import type { Speaker } from '../platform/speaker';
import type { RunStore } from '../platform/storage/run-store';
import type { Stage } from '../scenes/stage/stage';
import type { Catalog } from './catalog/catalog';
import type { GameStage } from './game-stage';
import type { Navigation } from './navigation';
import type { Notices } from './notices';
import type { Sharing } from './sharing/sharing';
import type { Visit } from './visit';

/**
 * The page's long-lived parts. Only the wiring sees them all and the openers of screens,
 * and it hands each feature those that the feature uses.
 */
export interface Services {
  readonly catalog: Catalog;
  readonly settings: SettingsStore;
  readonly keyboard: Keyboard;
  readonly keyLabels: KeyLabels;
  readonly speaker: Speaker;
  readonly notices: Notices;
  readonly navigation: Navigation;
  readonly offline: OfflineCopy;
  /** Whether the debug overlay is switched on. */
  readonly hasOverlay: Signal<boolean>;
  /** These two load behind the title, once. */
  loadStage(): Promise<Stage>;
  loadStorage(): Promise<{ readonly store: RunStore; readonly sharing: Sharing }>;
}

/** What a feature is handed, named in its props: `Needs<'store' | 'notices'>`. */
export type Needs<Name extends keyof Available> = Pick<Available, Name>;

/** The services, what they load, and what belongs to one visit. */
interface Available extends Services {
  readonly store: RunStore;
  readonly sharing: Sharing;
  readonly stage: GameStage;
  readonly visit: Visit;
}
