import { type ReadonlySignal, signal } from '@preact/signals';
import { isCancellation } from '../core/monitor';
import { LoadFailure, loadLate, retryLoading } from '../platform/load-late';
import type { Route } from './address';
import { Loading } from './page';
import type { Screen } from './screen';
import type { Services } from './services';
import { openTitle } from './title/title';
import type { Visit } from './visit';

/** The screen that the address names, or "Loading" until it has opened. */
export function followRoute(services: Services): ReadonlySignal<Screen> {
  const { navigation, notices } = services;
  const retry = (): void => notices.attempt(retryLoading);
  const loading = (trouble?: string): Screen => ({
    phase: () => 'menu',
    view: <Loading trouble={trouble} onRetry={retry} />,
  });
  const screen = signal(loading());

  navigation.screen.subscribe(async (place) => {
    screen.value = loading();
    if (!place) return;
    const { route, visit } = place;
    const show = (next: Screen): void => {
      if (!visit.signal.aborted) screen.value = next;
    };
    try {
      if (route.kind === 'title') show(titleScreen(services, visit));
      else show(await loadLate(gameScreen(services, route, visit), () => show(loading('This is taking a long time.'))));
    } catch (error) {
      if (error instanceof LoadFailure) show(loading(error.message));
      else if (!visit.signal.aborted && isCancellation(error)) navigation.back();
      else if (!visit.signal.aborted) navigation.turnBack(error);
    }
  });
  return screen;
}

/** Opens a backup, a replay or a course. */
export function openFile({ catalog, settings, notices, navigation, offline, loadStorage }: Services, file: File): void {
  notices.attempt(async () => {
    const [{ openAnyFile }, { store }] = await loadLate(Promise.all([import('./open-file'), loadStorage()]));
    await openAnyFile({ catalog, settings, notices, navigation, offline, store }, file);
  });
}

function titleScreen(services: Services, visit: Visit): Screen {
  const { catalog, settings, notices, navigation, loadStage, loadStorage } = services;
  const loadStore = async () => (await loadStorage()).store;
  const onFile = (file: File): void => openFile(services, file);
  return openTitle({ catalog, settings, notices, navigation, visit, loadStage, loadStore, onFile });
}

/** Fetches the page's code, the canvas, the store and the game side by side. */
async function gameScreen(services: Services, route: Exclude<Route, { kind: 'title' }>, visit: Visit): Promise<Screen> {
  const { catalog, settings, speaker, notices, navigation } = services;
  const stageLoading = services.loadStage();
  const storageLoading = services.loadStorage();
  const level = async () => {
    if (route.kind !== 'game') return (await import('./replay/open-link')).openLink(catalog, notices, route, visit);
    const [{ plansOf }, { store }, mode] = await Promise.all([
      import('./play/plans'),
      storageLoading,
      catalog.loadMode(route),
      catalog.manifest(route.game).loadLook(),
    ]);
    return { game: route.game, nextPlan: await plansOf(mode, route.level, { store, notices, visit }) };
  };
  const [opened, { GameStage, openPlay }, canvas, { store, sharing }] = await Promise.all([
    level(),
    import('./play/play-screen'),
    stageLoading,
    storageLoading,
  ]);
  const game = catalog.manifest(opened.game);
  const look = await game.loadLook();
  visit.signal.throwIfAborted();
  const stage = new GameStage(canvas, speaker, game, look, visit.signal);
  if ('openViewer' in opened) return opened.openViewer({ catalog, stage, store, sharing, navigation, notices });
  return openPlay(opened.nextPlan, { catalog, stage, store, sharing, navigation, notices, settings, visit });
}
