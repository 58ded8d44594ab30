import { messageOf, Refusal } from '../core/refusal';
import { KeyLabels } from '../platform/key-labels';
import { SettingsStore } from '../platform/settings-store';
import { Speaker } from '../platform/speaker';
import type { KeyAction } from '../records/keys';
import type { Board } from '../records/ranking';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings';
import type { Notice } from '../ui/notices';
import type { PanelName, Route } from './address';
import { PAD_LABELS } from './pad-map';

export type Device = 'keyboard' | 'gamepad' | 'touch';

const NOTICE_MS = 4000;

/** What the app lets its screens ask of it. */
export interface Host {
  go(route: Route): void;
  openPanel(panel: PanelName, board?: Board): void;
  closePanel(): void;
  refresh(): void;
  settingsChanged(): void;
  fail(message: string): void;
}

/** What every screen shares: settings, sound, notices, and the names of the keys. */
export class Shell {
  readonly settingsStore = new SettingsStore();
  settings: Settings = this.settingsStore.load();
  readonly speaker = new Speaker(() => this.settings);
  readonly keyLabels = new KeyLabels();
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  notice: Notice | null = null;
  /** Why scores aren't being kept, for as long as they aren't. */
  storageTrouble: string | null = null;
  /** For screen readers. */
  announcement = '';

  constructor(readonly host: Host) {}

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    if (!this.settingsStore.save(change))
      this.warn("The browser won't store settings, so they last for this visit only.");
    this.host.settingsChanged();
  }

  /** A player's name is theirs, and not a setting to reset. */
  resetSettings(keepName: boolean): void {
    const { name } = this.settings;
    this.settingsStore.reset();
    this.settings = DEFAULT_SETTINGS;
    this.changeSettings(keepName && name ? { name } : {});
  }

  /** What to press for an action, on the device in use. */
  keysFor = (action: KeyAction | 'confirm'): string[] => {
    if (this.device === 'touch') return [];
    if (this.device === 'gamepad') return PAD_LABELS[action] ?? [];
    return action === 'confirm' ? ['Space'] : this.settings.keys[action].map((code) => this.keyLabels.of(code));
  };

  /** Good news, which goes away by itself. */
  tell(text: string): void {
    const notice = { text };
    this.show(notice);
    setTimeout(() => this.notice === notice && this.show(null), NOTICE_MS);
  }

  /** Bad news, which stays until it is dismissed or the player moves on. */
  warn(text: string, toCopy?: string): void {
    this.speaker.play('refused');
    this.show({ text, toCopy, isWarning: true });
  }

  show(notice: Notice | null): void {
    this.notice = notice;
    this.host.refresh();
  }

  announce(text: string): void {
    this.announcement = text;
    this.host.refresh();
  }

  /** Does something that the player asked for. A refusal becomes a notice; anything else is a fault. */
  attempt(task: () => unknown): void {
    (async () => task())().catch((error: unknown) => {
      if (error instanceof Refusal) this.warn(error.message);
      else this.host.fail(messageOf(error));
    });
  }
}
