import { type ComponentChild, render } from 'preact';
import { messageOf, Refusal } from '../core/refusal';
import { listenForDroppedFiles } from '../platform/files';
import { OfflineCopy } from '../platform/offline';
import type { Board } from '../records/ranking';
import { Frame } from '../ui/frame';
import { applyTheme } from '../ui/theme';
import { addressOf, MENU, type PanelName, parsePanel, parseRenderer, parseRoute, type Route } from './address';
import type { Arcade } from './arcade';
import { type Audience, Controls } from './controls';
import { loadLate } from './load-late';
import { MenuScreen } from './menu-screen';
import { faultScreen, loadingScreen } from './plain-screens';
import type { Screen } from './screen';
import { type Host, Shell } from './shell';

/** Follows the address: opens the screen and the panel that it names, and draws them. */
export class App implements Host, Audience {
  screen: Screen = loadingScreen();
  private readonly shell = new Shell(this);
  private readonly controls = new Controls(this.shell, this);
  private readonly offline = new OfflineCopy();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private route: Route = MENU;
  private panel: { readonly name: PanelName; view(): ComponentChild } | null = null;
  private arcade: Arcade | null = null;
  private loading: Promise<Arcade> | null = null;
  private hasOverlay = here().searchParams.has('debug');

  constructor(
    private readonly page: HTMLElement,
    private readonly canvasHolder: HTMLElement,
  ) {}

  start(): void {
    if (this.hasOverlay) this.defineInspect();
    addEventListener('error', ({ error }) => error && this.fail(messageOf(error)));
    addEventListener('unhandledrejection', ({ reason }) => this.fail(messageOf(reason)));
    addEventListener('popstate', () => this.follow());
    addEventListener('focus', () => this.refresh());
    this.reducedMotion.addEventListener('change', () => this.settingsChanged());
    listenForDroppedFiles((file) => this.openFile(file));
    this.shell.keyLabels.learnLayout().then(() => this.refresh());
    this.follow(true);
  }

  get hasPanel(): boolean {
    return this.panel !== null;
  }

  go(route: Route): void {
    const address = addressOf(here(), route);
    history[new URL(address, here()).href === location.href ? 'replaceState' : 'pushState'](null, '', address);
    this.follow(true);
  }

  openPanel(panel: PanelName, board: Board | undefined = this.screen.board): void {
    history.pushState({ board, canGoBack: true }, '', addressOf(here(), this.route, panel));
    this.follow();
  }

  closePanel(): void {
    // The panel goes at once, so that a second press can't go back a second time.
    if (!this.panel) return;
    if (!history.state?.canGoBack) {
      this.dropPanel();
      return;
    }
    this.panel = null;
    history.back();
    this.refresh();
  }

  interrupt(): void {
    this.screen.interrupt?.();
    this.refresh();
  }

  toggleOverlay(): void {
    this.hasOverlay = !this.hasOverlay;
    this.arcade?.stage.setOverlay(this.hasOverlay);
  }

  settingsChanged(): void {
    this.shell.speaker.applyVolumes();
    this.arcade?.stage.setAppearance(this.shell.settings.theme, this.isCalm());
    this.screen.settingsChanged?.();
    this.refresh();
  }

  fail(message: string): void {
    this.panel = null;
    this.raise(faultScreen(message, () => this.go(MENU)));
    this.arcade?.stage.clear();
  }

  refresh(): void {
    const { shell, screen } = this;
    const isPlaying = screen.phase === 'playing';
    // A new build may take over on the menu, or before a visit's first run.
    this.offline.setBusy(this.hasPanel || (this.route.kind !== 'menu' && this.arcade?.hasPlayed === true));
    applyTheme(shell.settings.theme, screen.game ?? null, this.isCalm());
    shell.speaker.playMusic(isPlaying ? (screen.game ?? null) : null);
    render(
      <Frame
        panel={this.panel?.view()}
        notice={shell.notice}
        storageTrouble={isPlaying ? null : shell.storageTrouble}
        needsClick={window.top !== window && shell.device === 'keyboard' && !document.hasFocus()}
        announcement={shell.announcement}
        onDismiss={() => shell.show(null)}
      >
        {screen.view()}
      </Frame>,
      this.page,
    );
  }

  /** A change of panel alone leaves the screen beneath it as it is. */
  private follow(afresh = false): void {
    this.shell.notice = null;
    try {
      const [route, panel] = [parseRoute(here()), parsePanel(here()), parseRenderer(here())];
      if (panel) this.loadPanel(panel);
      else this.panel = null;
      if (afresh || addressOf(here(), route) !== addressOf(here(), this.route)) this.open(route);
      else if (!panel) this.screen.settingsChanged?.();
      this.refresh();
    } catch (error) {
      this.turnBack(error);
    }
  }

  private open(route: Route): void {
    this.route = route;
    this.arcade?.stage.clear();
    const menu = route.kind === 'menu' ? new MenuScreen(this.shell, (file) => this.openFile(file)) : null;
    const opening = menu ?? loadingScreen();
    this.raise(opening);
    const isWanted = (): boolean => this.screen === opening;
    this.loadArcade()
      .then(async (arcade) => {
        if (route.kind === 'menu') return menu?.furnish(arcade, isWanted);
        const create = await arcade.prepare(route);
        if (!isWanted()) return;
        this.raise(create());
        // A panel in the address is about this screen.
        if (this.panel) this.loadPanel(this.panel.name);
      })
      .catch((error: unknown) => isWanted() && (menu ? this.shell.warn(messageOf(error)) : this.turnBack(error)));
  }

  private loadPanel(name: PanelName): void {
    const panel = { name, view: () => null };
    this.panel = panel;
    this.screen.interrupt?.();
    Promise.all([this.loadArcade(), loadPanels()]).then(
      ([arcade, { openPanel }]) => {
        if (this.panel !== panel) return;
        this.panel = { name, view: openPanel(name, arcade, history.state?.board ?? this.screen.board) };
        this.refresh();
      },
      (error: unknown) => {
        this.dropPanel();
        this.shell.warn(messageOf(error));
      },
    );
  }

  private dropPanel(): void {
    history.replaceState(null, '', addressOf(here(), this.route));
    this.follow();
  }

  /** Bad input leads to the menu, with a message that names it. */
  private turnBack(error: unknown): void {
    if (!(error instanceof Refusal)) {
      this.fail(messageOf(error));
      return;
    }
    const address = here();
    address.searchParams.delete('renderer');
    history.replaceState(null, '', addressOf(address, MENU));
    this.follow(true);
    this.shell.warn(error.message);
  }

  private raise(screen: Screen): void {
    this.screen = screen;
    this.refresh();
  }

  /** Phaser and the games load behind the menu, once. */
  private loadArcade(): Promise<Arcade> {
    this.loading ??= import('./arcade').then(async ({ Arcade }) => {
      this.arcade = await Arcade.open(this.shell, {
        parent: this.canvasHolder,
        renderer: parseRenderer(here()),
        onFrame: () => this.controls.gamepads.poll(),
        onError: (error) => this.fail(messageOf(error)),
        onContextLost: () => this.interrupt(),
      });
      this.arcade.stage.setOverlay(this.hasOverlay);
      this.settingsChanged();
      if (import.meta.env.PROD) this.offline.register();
      // Ahead of need, so that a panel opens at once. A failure is reported if one is asked for.
      if (this.offline.isInUse) setTimeout(() => loadPanels().catch(() => null));
      return this.arcade;
    });
    return this.loading;
  }

  private openFile(file: File): void {
    this.interrupt();
    this.shell.attempt(async () => {
      const [arcade, { openAnyFile }] = await Promise.all([this.loadArcade(), loadLate(import('./open-file'))]);
      await openAnyFile(arcade, file);
    });
  }

  private isCalm(): boolean {
    const { motion } = this.shell.settings;
    return motion === 'system' ? this.reducedMotion.matches : motion === 'reduced';
  }

  private defineInspect(): void {
    const inspect = (): object => ({
      phase: this.screen.phase,
      ...this.screen.inspect?.(),
      stage: this.arcade?.stage.facts(),
    });
    Object.defineProperty(window, 'freefall', { value: Object.freeze({ inspect }) });
  }
}

function loadPanels(): Promise<typeof import('./panels/open-panel')> {
  return loadLate(import('./panels/open-panel'));
}

function here(): URL {
  return new URL(location.href);
}
