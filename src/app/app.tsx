import { computed, effect, signal } from '@preact/signals';
import { render } from 'preact';
import { once } from '../core/once';
import { GAMES } from '../games';
import { parseRenderer } from '../page/address';
import { Catalog } from '../page/catalog/catalog';
import { here, Navigation } from '../page/navigation';
import { Notices } from '../page/notices';
import type { Services } from '../page/services';
import { listenForOwnFaults } from '../platform/faults';
import { KeyLabels } from '../platform/key-labels';
import { Keyboard } from '../platform/keyboard';
import { loadLate } from '../platform/load-late';
import { OfflineCopy } from '../platform/offline';
import { SettingsStore } from '../platform/settings-store';
import { Speaker } from '../platform/speaker';
import { listenForDroppedFiles } from '../platform/window';
import type { Stage } from '../scenes/stage/stage';
import { FocusedButton, trackFocusedButton } from '../ui/focus';
import { KeyNames } from '../ui/keys';
import { surviveTranslation } from '../ui/translation';
import { KeyboardContext } from '../ui/use-keys';
import { Controls } from './wiring/controls';
import { Page } from './wiring/page';
import { followRoute, openFile } from './wiring/screens';
import { applyTheme, prefersReducedMotion } from './wiring/theme';

/** Makes the page's parts, connects them, and opens whatever the address names. */
export function startApp(page: HTMLElement, canvasHolder: HTMLElement): void {
  const catalog = new Catalog(GAMES);
  const settings = new SettingsStore();
  const keyboard = new Keyboard();
  const keyLabels = new KeyLabels(settings);
  const speaker = new Speaker(() => settings.current.value);
  const notices = new Notices();
  const offline = new OfflineCopy();
  const navigation = new Navigation(catalog, notices, offline);
  const stage = signal<Stage | null>(null);
  const loadStage = once(async () => {
    stage.value = await (await import('../scenes/stage/stage')).Stage.open({
      parent: canvasHolder,
      renderer: parseRenderer(here()),
      onFrame: () => controls.gamepads.poll(),
      onError: (error) => notices.report(error),
      onContextLost: () => controls.interrupt(),
    });
    // A failure to preload is reported if a panel is asked for.
    const preload = (): unknown =>
      offline.canPreload && import('./wiring/panels').then((module) => module.preloadRanking());
    if (import.meta.env.PROD)
      offline
        .register()
        .then(preload)
        .catch(() => {});
    return stage.value;
  });
  const loadStorage: Services['loadStorage'] = once(() =>
    import('./wiring/storage').then((module) => module.openStorage(services)),
  );
  const hasOverlay = signal(here().searchParams.has('debug'));
  const services: Services = {
    catalog,
    settings,
    keyboard,
    keyLabels,
    speaker,
    notices,
    navigation,
    offline,
    hasOverlay,
    loadStage,
    loadStorage,
  };

  const screen = followRoute(services);
  const phase = computed(() => screen.value.phase());
  const hasPanel = computed(() => navigation.panel.value !== null);
  const controls = new Controls({ ...services, screen, hasPanel, stage });

  const systemReducesMotion = prefersReducedMotion();
  effect(() => {
    const { theme, motion } = settings.current.value;
    const reducesMotion = motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
    applyTheme(catalog.games, screen.value.game, theme, reducesMotion);
    stage.value?.setAppearance(theme, reducesMotion);
  });
  effect(() => stage.value?.setOverlay(hasOverlay.value));
  effect(() => stage.value?.setCovered(hasPanel.value));
  hasPanel.subscribe((isOpen) => isOpen && controls.interrupt());
  notices.fault.subscribe((fault) => fault !== null && navigation.leaveScreen());

  settings.current.subscribe(() => speaker.applyVolumes());
  effect(() => speaker.setGame(screen.value.game ?? null));
  phase.subscribe((now) => speaker.setMusic(now === 'playing'));
  notices.current.subscribe((notice) => notice?.isWarning && speaker.play('refused'));

  // A new build may take over on the title, or before a visit's first run.
  let hasPlayed = false;
  effect(() => {
    hasPlayed ||= phase.value === 'playing';
    const hasNotice = notices.work.value.length > 0 || notices.current.value !== null;
    offline.setBusy((phase.value !== 'menu' && hasPlayed) || phase.value === 'editing' || hasPanel.value || hasNotice);
  });

  listenForOwnFaults((error) => notices.report(error));
  listenForDroppedFiles((file) => {
    controls.interrupt();
    openFile(services, file);
  });
  if (hasOverlay.value) {
    const inspect = (): object => ({ phase: phase.value, ...screen.value.inspect?.(), stage: stage.value?.facts() });
    Object.defineProperty(window, 'freefall', { value: Object.freeze({ inspect }) });
  }

  navigation.start();
  page.replaceChildren();
  surviveTranslation(page);
  render(
    <KeyNames value={controls.keysFor}>
      <FocusedButton value={trackFocusedButton()}>
        <KeyboardContext value={keyboard}>
          <Page
            screen={screen}
            navigation={navigation}
            notices={notices}
            loadPanel={(panel) =>
              loadLate(import('./wiring/panels').then((module) => module.loadPanel(services, panel, screen)))
            }
          />
        </KeyboardContext>
      </FocusedButton>
    </KeyNames>,
    page,
  );
}
