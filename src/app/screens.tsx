import { type ReadonlySignal, signal } from '@preact/signals';
import { isCancellation } from '../core/monitor';
import { LoadFailure, loadLate, retryLoading } from '../platform/load-late';
import type { GameRoute, LinkRoute } from './address';
import { Loading } from './page';
import type { PlayNeeds } from './play/play-screen';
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
      if (route.kind === 'title') return show(titleScreen(services, visit));
      const opening = route.kind === 'game' ? gameScreen(services, route, visit) : linkScreen(services, route, visit);
      show(await loadLate(opening, () => show(loading('This is taking a long time.'))));
    } catch (error) {
      if (error instanceof LoadFailure) show(loading(error.message));
      else if (!visit.signal.aborted && isCancellation(error)) navigation.back();
      else if (!visit.signal.aborted) navigation.turnBack(error);
    }
  });
  return screen;
}

/** Opens a backup, a replay, a challenge or a course. */
export function openFile({ catalog, settings, notices, navigation, offline, loadStorage }: Services, file: File): void {
  notices.attempt(async () => {
    const [{ openAnyFile }, { store }] = await loadLate(Promise.all([import('./open-file'), loadStorage()]));
    await openAnyFile({ catalog, settings, notices, navigation, offline, store }, file);
  });
}

function titleScreen(services: Services, visit: Visit): Screen {
  const { catalog, settings, notices, navigation, loadStage, loadStorage } = services;
  const onFile = (file: File): void => openFile(services, file);
  return openTitle({ catalog, settings, notices, navigation, visit, loadStage, loadStorage, onFile });
}

async function gameScreen(services: Services, route: GameRoute, visit: Visit): Promise<Screen> {
  if (route.edit !== undefined) return (await import('./editor/open-editor')).openEditor(services, route, visit);
  const [{ openPlay, plansOf }, needs, mode] = await Promise.all([
    import('./play/play-screen'),
    loadPlayNeeds(services, route.game, visit),
    services.catalog.loadMode(route),
  ]);
  return openPlay(await plansOf(mode, route.level, needs), needs);
}

async function linkScreen(services: Services, route: LinkRoute, visit: Visit): Promise<Screen> {
  if (route.kind === 'challenge') return challengeScreen(services, route.code, visit);
  if (route.kind === 'course') return courseScreen(services, route.code, visit);
  const [{ openPlay }, { openViewer, racePlan, readLink }] = await Promise.all([
    import('./play/play-screen'),
    import('./replay/replay-screen'),
  ]);
  const { catalog, notices } = services;
  const run = await readLink(route.code, { catalog, notices, visit });
  const needs = await loadPlayNeeds(services, run.replay.setup.game, visit);
  visit.signal.throwIfAborted();
  return route.kind === 'replay' ? openViewer(run, needs) : openPlay(() => racePlan(run), needs);
}

async function challengeScreen(services: Services, code: string, visit: Visit): Promise<Screen> {
  const { catalog, settings, notices, navigation } = services;
  const [{ openPlay }, { openChallenge, readLink }, { store, sharing }] = await Promise.all([
    import('./play/play-screen'),
    import('./challenge/open-challenge'),
    services.loadStorage(),
  ]);
  const link = await readLink(catalog, code);
  // The runs are checked while Phaser is still on its way.
  const [{ plan }, needs] = await Promise.all([
    openChallenge(link, { settings, notices, navigation, store, sharing, visit }),
    loadPlayNeeds(services, link.setup.game, visit),
  ]);
  return openPlay(() => plan, needs);
}

async function courseScreen(services: Services, code: string, visit: Visit): Promise<Screen> {
  const [{ openPlay }, { COURSE_MODE, planCourseLink }] = await Promise.all([
    import('./play/play-screen'),
    import('./courses/courses'),
  ]);
  const needs = await loadPlayNeeds(services, COURSE_MODE.game, visit);
  const plan = await planCourseLink(code, needs);
  return openPlay(() => plan, needs);
}

/** Fetches the canvas, the store and a game's look side by side. */
async function loadPlayNeeds(services: Services, gameId: string, visit: Visit): Promise<PlayNeeds> {
  const { catalog, settings, speaker, notices, navigation } = services;
  const game = catalog.manifest(gameId);
  const [{ GameStage }, canvas, { store, sharing }, look] = await Promise.all([
    import('./play/play-screen'),
    services.loadStage(),
    services.loadStorage(),
    game.loadLook(),
  ]);
  const stage = new GameStage(canvas, speaker, game, look, visit.signal);
  return { catalog, stage, store, sharing, navigation, notices, settings, visit };
}
