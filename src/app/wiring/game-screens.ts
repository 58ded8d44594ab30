import { Refusal } from '../../core/refusal';
import type { GameRoute, LevelLinkRoute, LinkRoute, PartyRoute } from '../../page/address';
import { GameStage } from '../../page/game-stage';
import { plansOf } from '../../page/play/plans';
import type { Screen } from '../../page/screen';
import type { Services } from '../../page/services';
import type { Visit } from '../../page/visit';
import { DamagedCode } from '../../runs/codes/damaged-code';
import { type Setup, setupData } from '../../runs/setup/mode';
import { withFriends } from '../daily/with-friends';
import { askPilot } from '../pilot/ask-pilot';
import { openPlay, type PlayNeeds } from '../play/play-screen';
import { loadGamePage } from './load-game-page';

/** A chat that opens only the start of a link still copies all of it. */
const TRY_PASTING = 'Copy the whole message and choose Paste a link, under More, or ask for the link again.';

/** Opens any screen that has a game on it. None of this is needed for the menu, so it loads late. */
export async function openGameScreen(
  services: Services,
  route: GameRoute | LinkRoute | LevelLinkRoute | PartyRoute,
  visit: Visit,
): Promise<Screen> {
  if (route.kind === 'party') return (await import('../party/open-party')).openParty(route, { ...services, visit });
  const screen = await (route.kind === 'game'
    ? gameScreen(services, route, visit)
    : linkScreen(services, route, visit).catch(suggestPasting));
  if (route.inspect !== undefined) await screen.openInspector?.();
  return screen;
}

function suggestPasting(error: unknown): never {
  throw error instanceof DamagedCode ? new DamagedCode(error.noun, TRY_PASTING) : error;
}

function gameScreen(services: Services, route: GameRoute, visit: Visit): Promise<Screen> {
  if (route.isTour) return tourScreen(services, route.game, visit);
  return (route.edit === undefined ? playScreen : editorScreen)(services, route, visit);
}

function linkScreen(services: Services, route: LinkRoute | LevelLinkRoute, visit: Visit): Promise<Screen> {
  if (route.kind === 'level') return levelScreen(services, route, visit);
  return route.kind === 'challenge' ? challengeScreen(services, route.code, visit) : runScreen(services, route, visit);
}

async function playScreen(services: Services, route: GameRoute, visit: Visit): Promise<Screen> {
  const [needs, mode] = await Promise.all([
    loadPlayNeeds(services, route.game, visit),
    services.catalog.loadMode(route),
  ]);
  const nextPlan = await plansOf(mode, route.level, {
    ...needs,
    chooseLevel: (listed, stars) => needs.gamePage.chooseLevel?.(listed, stars, needs),
  });
  const { from } = route;
  const practice =
    from && (await (await import('../practice/open-practice')).openPractice(nextPlan(), { ...route, from }, needs));
  return practice || openPlay(await withFriends(nextPlan, needs), needs);
}

async function editorScreen(services: Services, route: GameRoute, visit: Visit): Promise<Screen> {
  const game = services.catalog.manifest(route.game);
  const page = await loadGamePage(game.id);
  if (!page.openEditor) throw new Refusal(`${game.title} has no editor.`);
  const checkLevel = (setup: Setup, signal: AbortSignal): Promise<unknown> =>
    askPilot('checkLevel', { setup: setupData(setup) }, signal);
  return page.openEditor({ ...services, checkLevel }, route, visit);
}

async function tourScreen(services: Services, gameId: string, visit: Visit): Promise<Screen> {
  const { title, loadTour } = services.catalog.manifest(gameId);
  if (!loadTour) throw new Refusal(`${title} has no tour.`);
  const [{ openTour }, tour, needs] = await Promise.all([
    import('../inspector/open-tour'),
    loadTour(),
    loadPlayNeeds(services, gameId, visit),
  ]);
  return openTour(tour, needs);
}

async function runScreen(services: Services, route: LinkRoute, visit: Visit): Promise<Screen> {
  const { openViewer, racePlan, readReplayLink } = await import('../replay/replay-screen');
  const { catalog, notices } = services;
  const run = await readReplayLink(route.code, { catalog, notices, visit });
  const needs = await loadPlayNeeds(services, run.replay.setup.game, visit);
  visit.signal.throwIfAborted();
  if (route.kind === 'replay') return openViewer(run, needs, route.tick);
  return openPlay(await withFriends(racePlan(run, needs), needs), needs);
}

async function challengeScreen(services: Services, code: string, visit: Visit): Promise<Screen> {
  const { catalog, settings, notices, navigation } = services;
  const { openChallenge, readChallengeLink } = await import('../challenge/open-challenge');
  const [link, { store, sharing }] = await Promise.all([readChallengeLink(catalog, code), services.loadStorage()]);
  // The runs are checked while the stage opens.
  const [{ plan }, needs] = await Promise.all([
    openChallenge(link, { settings, notices, navigation, store, sharing, visit }),
    loadPlayNeeds(services, link.setup.game, visit),
  ]);
  return openPlay(() => plan, needs);
}

async function levelScreen(services: Services, { game, code }: LevelLinkRoute, visit: Visit): Promise<Screen> {
  const needs = await loadPlayNeeds(services, game, visit);
  if (!needs.gamePage.planLink) throw new Error(`${game} has a levelLink, but its page has no planLink.`);
  const plan = await needs.gamePage.planLink(code, needs);
  return openPlay(() => plan, needs);
}

/** Fetches the canvas, the store, and a game's look and page, side by side. */
async function loadPlayNeeds(services: Services, gameId: string, visit: Visit): Promise<PlayNeeds> {
  const { catalog, keyboard, settings, speaker, notices, navigation, hasOverlay } = services;
  const game = catalog.manifest(gameId);
  const [canvas, { store, sharing }, look, gamePage] = await Promise.all([
    services.loadStage(),
    services.loadStorage(),
    game.loadLook(),
    loadGamePage(gameId),
  ]);
  const stage = new GameStage(canvas, speaker, game, look, visit.signal);
  return { catalog, keyboard, stage, gamePage, store, sharing, navigation, notices, settings, hasOverlay, visit };
}
