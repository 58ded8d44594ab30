import type { JSX } from 'preact';
import type { StarsByLevel } from '../../records/chapter-stars';
import type { Result } from '../../runs/run';
import type { Level } from '../../runs/setup/level';
import type { Mode, Setup } from '../../runs/setup/mode';
import type { Choice, Choices } from '../../ui/button';
import type { GameRoute } from '../address';
import type { RunPlan } from '../play/plans';
import type { Screen } from '../screen';
import type { Needs, Services } from '../services';
import type { Visit } from '../visit';

/** What a game adds to the page. It loads with the game's ready screen, so it fetches each screen only when asked. */
export interface GamePage {
  /** Which of a mode's listed levels to open where the address names none. Without it, the first unfinished. */
  chooseLevel?(mode: Mode, stars: StarsByLevel, needs: Needs<'store' | 'notices'>): Promise<Level>;
  /** Another way to play the mode, which has a button of its own on the ready screen's card. */
  otherWay?(setup: Setup, needs: Needs<'navigation'>): Choice | false;
  /** Buttons for the ready screen. The first is on the card, and the rest are under More. */
  readyChoices?(setup: Setup, needs: Needs<'navigation'>): Choices;
  /** Buttons for the result's More, and for "Copy or save" within it. */
  resultChoices?(setup: Setup, needs: Needs<'navigation'>): Choices;
  saveChoices?(setup: Setup, needs: Needs<'notices'>): Choices;
  /** Somewhere to go after a loss, which has been stored by now. It becomes the result's suggested button. */
  suggestAfterLoss?(setup: Setup, needs: Needs<'store' | 'notices'>): Promise<Suggestion | undefined>;
  /** The ready screen's warning, where the pilot has lost a level that a player made. */
  describePilotLoss?(result: Result): string;
  /** What `&edit` opens. */
  openEditor?(needs: EditorNeeds, route: GameRoute, visit: Visit): Promise<Screen>;
  /** One of the manifest's `panels`. */
  openPanel?(name: string, needs: PanelNeeds): Promise<JSX.Element>;
  /** What the manifest's `levelLink` plays. */
  planLink?(code: string, needs: Needs<'catalog' | 'store' | 'notices' | 'navigation' | 'visit'>): Promise<RunPlan>;
  /** Opens a file that is no backup, replay or challenge. Only the first game that has this is asked. */
  openFile?(file: File, needs: Needs<'store' | 'notices' | 'navigation'>): Promise<void>;
}

export interface Suggestion {
  readonly label: string;
  readonly route: GameRoute;
}

export interface EditorNeeds extends Services {
  /** Runs the manifest's `loadLevelCheck` in a worker, and gives its report. */
  checkLevel(setup: Setup, signal: AbortSignal): Promise<unknown>;
}

export interface PanelNeeds
  extends Needs<'catalog' | 'store' | 'sharing' | 'settings' | 'notices' | 'navigation' | 'visit'> {
  /** The level on the screen that the panel covers. */
  setupBeneath(): Setup | undefined;
  /** Opens any file that the arcade reads. */
  onFile(file: File): void;
}
