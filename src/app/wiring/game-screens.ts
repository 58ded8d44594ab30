import type { GameRoute, LinkRoute } from '../../page/address';
import { GameStage } from '../../page/game-stage';
import { plansOf } from '../../page/play/plans';
import type { Screen } from '../../page/screen';
import type { Services } from '../../page/services';
import type { Visit } from '../../page/visit';
import { openPlay, type PlayNeeds } from '../play/play-screen';

/** Opens any screen that has a game on it. None of this is needed for the menu, so it loads late. */
export function openGameScreen(services: Services, route: GameRoute | LinkRoute, visit: Visit): Promise<Screen> {
  return route.kind === 'game' ? gameScreen(services, route, visit) : linkScreen(services, route, visit);
}

async function gameScreen(services: Services, route: GameRoute, visit: Visit): Promise<Screen> {
  if (route.edit !== undefined)
    return (await import('../../games/flappy-block/page/editor/open-editor')).openEditor(services, route, visit);
  const [needs, mode] = await Promise.all([
    loadPlayNeeds(services, route.game, visit),
    services.catalog.loadMode(route),
  ]);
  return openPlay(await plansOf(mode, route.level, needs), needs);
}

async function linkScreen(services: Services, route: LinkRoute, visit: Visit): Promise<Screen> {
  if (route.kind === 'challenge') return challengeScreen(services, route.code, visit);
  if (route.kind === 'course') return courseScreen(services, route.code, visit);
  const { openViewer, racePlan, readReplayLink } = await import('../replay/replay-screen');
  const { catalog, notices } = services;
  const run = await readReplayLink(route.code, { catalog, notices, visit });
  const needs = await loadPlayNeeds(services, run.replay.setup.game, visit);
  visit.signal.throwIfAborted();
  return route.kind === 'replay' ? openViewer(run, needs) : openPlay(() => racePlan(run), needs);
}

async function challengeScreen(services: Services, code: string, visit: Visit): Promise<Screen> {
  const { catalog, settings, notices, navigation } = services;
  const { openChallenge, readChallengeLink } = await import('../challenge/open-challenge');
  const [link, { store, sharing }] = await Promise.all([readChallengeLink(catalog, code), services.loadStorage()]);
  // The runs are checked while Phaser is still on its way.
  const [{ plan }, needs] = await Promise.all([
    openChallenge(link, { settings, notices, navigation, store, sharing, visit }),
    loadPlayNeeds(services, link.setup.game, visit),
  ]);
  return openPlay(() => plan, needs);
}

async function courseScreen(services: Services, code: string, visit: Visit): Promise<Screen> {
  const { COURSE_MODE, planCourseLink } = await import('../../games/flappy-block/page/courses/courses');
  const needs = await loadPlayNeeds(services, COURSE_MODE.game, visit);
  const plan = await planCourseLink(code, needs);
  return openPlay(() => plan, needs);
}

/** Fetches the canvas, the store and a game's look side by side. */
async function loadPlayNeeds(services: Services, gameId: string, visit: Visit): Promise<PlayNeeds> {
  const { catalog, settings, speaker, notices, navigation } = services;
  const game = catalog.manifest(gameId);
  const [canvas, { store, sharing }, look] = await Promise.all([
    services.loadStage(),
    services.loadStorage(),
    game.loadLook(),
  ]);
  const stage = new GameStage(canvas, speaker, game, look, visit.signal);
  return { catalog, stage, store, sharing, navigation, notices, settings, visit };
}
