import type { ComponentChild } from 'preact';
import type { GameId } from '../games/catalog';
import type { KeyAction } from '../records/keys';
import type { Board } from '../records/ranking';
import type { Phase } from '../runs/session';

/** Whatever is up: the menu, a game, a replay or a fault. */
export interface Screen {
  readonly phase: Phase | 'menu' | 'replay';
  /** Whose colours it wears. */
  readonly game?: GameId;
  /** The ranking that belongs to it. */
  readonly board?: Board;
  /** Whether it is ignoring presses, so that a result isn't dismissed unread. */
  readonly isDeaf?: boolean;
  view(): ComponentChild;
  /** Says whether it used the press. `source` names the key, button or finger. */
  press?(action: KeyAction, source: string): boolean;
  /** Hears every press, even while deaf or in a menu, so that a key held into play counts. */
  noteHeld?(action: KeyAction, source: string): void;
  release?(source: string): void;
  /** Focus, the pad or the picture has gone. */
  interrupt?(): void;
  settingsChanged?(): void;
  /** What it adds to `inspect()`. */
  inspect?(): object;
}
