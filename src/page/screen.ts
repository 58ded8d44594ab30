import type { JSX } from 'preact';
import type { PadButton } from '../platform/gamepad';
import type { RankingQuery } from '../records/ranking';
import type { KeyAction } from '../runs/input/keys';
import type { Phase } from '../runs/live-driver';
import type { Setup } from '../runs/setup/mode';
import type { GameInfo } from './catalog/game-info';
import type { RunPlan } from './play/plans';

/** One press of a key, a pad's button or a finger. */
export interface Press {
  /** Names the key, button or finger, so that its release can be matched to it. */
  readonly source: string;
  readonly action?: KeyAction | null;
  /** Whether it is one of those that press the marked button. */
  readonly confirms?: boolean;
  /** For a pad's button: which pad, and which button. */
  readonly pad?: { readonly index: number; readonly button: PadButton };
}

/** For a screen that needs more than buttons and `Shortcut`s. It hears a press before they do. */
export interface InputTarget {
  /** Says whether it used the press. */
  press?(press: Press): boolean;
  release?(source: string): void;
  /** The player's attention has gone: a panel has opened, or focus, the pad or the picture is lost. */
  interrupt(): void;
}

/** What a route opens. It lasts until its visit ends. */
export interface Screen {
  readonly view: JSX.Element;
  /** Whose colours and sounds it has. */
  readonly game?: GameInfo;
  readonly input?: InputTarget;
  /** It reads signals, so whatever calls it follows the phase. */
  phase(): Phase | 'menu' | 'replay' | 'editing';
  /** The level, the run's plan and the ranking that a panel over it is about. */
  setup?(): Setup;
  plan?(): RunPlan;
  ranking?(): RankingQuery;
  /** What it adds to `inspect()`. */
  inspect?(): object;
  /** What `&inspect` does. */
  openInspector?(): Promise<void>;
}
