import { batch, signal } from '@preact/signals';
import { getOrMake } from '../core/maps';
import { Refusal } from '../core/refusal';
import type { OfflineCopy } from '../platform/offline';
import type { RankingQuery } from '../records/ranking';
import { addressOf, parsePanel, parseRenderer, parseRoute, type Route, TITLE } from './address';
import type { Catalog } from './catalog/catalog';
import { isNumberedSeed } from './catalog/choices';
import type { Notices } from './notices';
import { type Memory, Visit } from './visit';

/** Browsers keep no more history entries than this. */
const REMEMBERED_ENTRIES = 50;

/** What a history entry keeps through a reload, unlike a visit's memory. */
interface Kept {
  /** The tabs that the ranking panel is on. */
  readonly ranking?: RankingQuery;
  /** Set once the link in the address has been stored. */
  readonly isStored?: boolean;
}

/** What `history.state` holds. Entries are numbered from 0, where the player came in. */
interface HistoryEntry extends Kept {
  readonly number: number;
  /** The entry that opened the screen. A panel's entry shares it with the one before. */
  readonly screenNumber: number;
}

export interface OpenPanel {
  readonly name: string;
  readonly visit: Visit;
  readonly ranking?: RankingQuery;
}

/** Keeps the address, the browser's history, and the screen and panel that they name in step. */
export class Navigation {
  readonly screen = signal<{ route: Route; readonly visit: Visit } | null>(null);
  readonly panel = signal<OpenPanel | null>(null);
  private readonly memories = new Map<number, Memory>();
  private entry: HistoryEntry = { number: -1, screenNumber: -1 };
  private isGoingBack = false;
  private detour: { readonly number: number; close(): void } | null = null;

  constructor(
    private readonly catalog: Catalog,
    private readonly notices: Notices,
    private readonly offline: Pick<OfflineCopy, 'updateForLink'>,
  ) {}

  /** False where the player came in. */
  get canGoBack(): boolean {
    return this.entry.number > 0;
  }

  /** Aborted when the player leaves the panel that is up now, or with none up, the screen. */
  get untilLeft(): AbortSignal | undefined {
    return (this.panel.peek() ?? this.screen.peek())?.visit.signal;
  }

  get kept(): Kept {
    return this.entry;
  }

  keep(kept: Kept): void {
    history.replaceState(Object.assign(this.entry, kept), '');
  }

  start(): void {
    addEventListener('popstate', () => this.follow());
    this.follow();
  }

  /** Opens a route afresh. Its visit starts out remembering whatever is in `known`. */
  go(route: Route, known: Record<string, unknown> = {}): void {
    const address = addressOf(this.catalog, here(), route);
    const isSameAddress = new URL(address, here()).href === location.href;
    const number = this.entry.number + (isSameAddress ? 0 : 1);
    this.leaveScreen();
    this.enter({ number, screenNumber: number }, address, known);
  }

  /** Gives the open screen another address, without opening it again. */
  replaceRoute(route: Route): void {
    const screen = this.screen.peek();
    if (!screen) return;
    screen.route = route;
    history.replaceState(this.entry, '', addressOf(this.catalog, here(), route));
  }

  /** To the entry before, or to the title where the player came in here. */
  back(): void {
    if (!this.canGoBack) {
      this.go(TITLE);
    } else if (!this.isGoingBack) {
      // History moves later, and a second press meanwhile would go back twice.
      this.isGoingBack = true;
      this.notices.moveOn();
      history.back();
    }
  }

  openPanel(name: string, ranking?: RankingQuery): void {
    const entry = { ...this.entry, number: this.entry.number + 1, ranking };
    this.enter(entry, addressOf(this.catalog, here(), this.route, name));
  }

  closePanel(): void {
    if (this.entry.number === this.entry.screenNumber) {
      history.replaceState(this.entry, '', addressOf(this.catalog, here(), this.route));
      this.follow();
    } else {
      this.leavePanel();
      this.back();
    }
  }

  /**
   * For a view that has no address: Back then calls `close`, and the screen stays.
   * Gives a function to call once the view has closed, for whatever reason.
   */
  openDetour(close: () => void): () => void {
    const number = this.entry.number + 1;
    this.enter({ ...this.entry, number }, location.href);
    this.detour = { number, close };
    return () => {
      if (this.detour?.number === this.entry.number) this.back();
      this.detour = null;
    };
  }

  /** Bad input leads to the title, with a message that names it, unless a newer build can open the address. */
  async turnBack(error: unknown): Promise<void> {
    const { entry } = this;
    const { number } = entry;
    this.leaveScreen();
    const obstacle = error instanceof Refusal && (await this.offline.updateForLink());
    if (entry !== this.entry) return;
    if (obstacle) {
      // The link stays in the address, for the reload that follows the update.
      this.screen.value = { route: TITLE, visit: this.visitTo(number) };
      this.notices.warn(`${error.message} ${obstacle}`);
      return;
    }
    const address = here();
    address.searchParams.delete('renderer');
    this.enter({ number, screenNumber: number }, addressOf(this.catalog, address, TITLE));
    this.notices.report(error);
  }

  /** Ends the visits, and leaves the address as it is. */
  leaveScreen(): void {
    this.detour = null;
    // The screen ends first. Otherwise it would see its panel close, and write its own address back.
    this.screen.peek()?.visit.end();
    this.leavePanel();
    this.screen.value = null;
  }

  private get route(): Route {
    return this.screen.peek()?.route ?? TITLE;
  }

  private leavePanel(): void {
    this.panel.peek()?.visit.end();
    this.panel.value = null;
  }

  private enter(entry: HistoryEntry, address: string, known: Record<string, unknown> = {}): void {
    history[entry.number === this.entry.number ? 'replaceState' : 'pushState'](entry, '', address);
    this.memories.set(entry.number, new Map(Object.entries(known).map(([name, value]) => [name, signal(value)])));
    this.memories.delete(entry.number - REMEMBERED_ENTRIES);
    this.follow();
  }

  private follow(): void {
    const last = this.entry;
    this.entry = this.readEntry();
    // `back` has done this already, and a warning may have been given since.
    if (!this.isGoingBack) this.notices.moveOn();
    this.isGoingBack = false;
    try {
      const [route, panel] = [
        parseRoute(this.catalog, here()),
        parsePanel(this.catalog, here()),
        parseRenderer(here()),
      ];
      if (route.kind === 'game' && isNumberedSeed(route.level) && !here().searchParams.has('rules')) {
        history.replaceState(this.entry, '', addressOf(this.catalog, here(), route, panel));
      }
      const { number, screenNumber, ranking } = this.entry;
      batch(() => {
        if (screenNumber === last.screenNumber) this.leavePanel();
        else this.leaveScreen();
        if (this.detour && number < this.detour.number) this.detour.close();
        if (!this.screen.peek()) this.screen.value = { route, visit: this.visitTo(screenNumber) };
        if (panel) this.panel.value = { name: panel, visit: this.visitTo(number), ranking };
      });
    } catch (error) {
      this.turnBack(error);
    }
  }

  /** An entry that the page didn't make, such as a pasted link, comes after the last. */
  private readEntry(): HistoryEntry {
    if (Number.isInteger(history.state?.screenNumber)) return history.state;
    const number = this.entry.number + 1;
    this.memories.delete(number);
    history.replaceState({ number, screenNumber: number }, '');
    return history.state;
  }

  private visitTo(entryNumber: number): Visit {
    return new Visit(getOrMake(this.memories, entryNumber, () => new Map()));
  }
}

export function here(): URL {
  return new URL(location.href);
}
