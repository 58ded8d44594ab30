import { freshSeedRoute, gameRoute, leadsToSeeds, type Route, TITLE } from '../../page/address';
import type { GamePage, Suggestion } from '../../page/catalog/game-page';
import { planOn } from '../../page/play/plans';
import { OWN_BEST } from '../../page/play/wording';
import type { Needs } from '../../page/services';
import { loadLate } from '../../platform/load-late';
import { isRanked, outranks } from '../../records/ranking';
import { isSameLevel } from '../../runs/setup/level';
import { levelKindOf, type ModeInfo } from '../../runs/setup/mode';
import { type Choice, offered } from '../../ui/button';
import type { MenuItems } from '../../ui/popup';
import type { Play } from '../play/play';
import type { ResultScreen } from './result-screen';

export interface ResultNeeds
  extends Needs<'catalog' | 'notices' | 'navigation' | 'store' | 'sharing' | 'settings' | 'stage' | 'visit'> {
  readonly gamePage: GamePage;
  readonly play: Play;
  readonly result: ResultScreen;
}

/** A result's buttons. A loss also has Rewind, beside its advice. */
export interface ResultChoices {
  readonly main: Choice;
  readonly share: Choice;
  readonly suggestion: Choice;
  readonly menu: Choice;
  readonly more: MenuItems;
}

/** `untried` is a mode of this game that it is time to suggest, and `offer` is what the game itself suggests. */
export function resultChoices(needs: ResultNeeds, untried?: ModeInfo, offer?: Suggestion): ResultChoices {
  const { play, result, notices, navigation, sharing } = needs;
  const { run, recording } = result;
  const { setup, race, origin } = result.attempt.plan;
  const { game, level, info } = setup;
  const { list, name: levelName } = levelKindOf(setup);
  const isLoss = run.result.outcome === 'lost';
  const next = !isLoss && isRanked(run) && list?.[list.findIndex((each) => isSameLevel(each, level)) + 1];
  const shared = sharing.ofStored(run, result.signal, recording);

  // Back then opens the ready screen, and not this result.
  const moveOn = (route: Route, known?: Record<string, unknown>): void => {
    result.close();
    navigation.go(route, known);
  };
  const retry: Choice = { label: 'Retry', command: 'restart', onPress: () => play.begin() };
  const onward: Choice | false | undefined = next && {
    label: `Next ${levelName}`,
    command: 'newLevel',
    onPress: () => moveOn(gameRoute(setup, next)),
  };
  const share = (): void => (race ? race.share(false) : sharing.shareBest(setup, { played: { run, recording } }));
  const wayOut = isLoss && result.search.value !== 'none' && wayOutChoice(needs);
  const newLevel: Choice | false = leadsToSeeds(setup) && {
    label: info.shortLevel ? `Next ${info.shortLevel}` : 'New level',
    command: 'newLevel',
    onPress: () =>
      moveOn(freshSeedRoute(setup), { asksForRivals: needs.visit.remember('asksForRivals', false).peek() }),
  };
  // Where levels are short, the next is always one press away. Retry draws it, unless the level was chosen.
  const retriesAfresh = Boolean(info.shortLevel) && origin === 'fresh';
  const suggestsNewLevel = Boolean(info.shortLevel) && !retriesAfresh && !race;
  const clip: Choice = {
    label: 'Clip',
    command: 'clip',
    onPress: () => notices.guard(async () => (await loadLate(import('../clip/open-clip'))).clipResult(result, needs)),
  };
  const { isCelebrated, isRecord, medal } = result.verdict.value;
  // Any first run is a record. One without a medal is better served by the way out.
  const isWorthShowing = isCelebrated || (isRecord && medal !== null);
  // The first that applies is suggested, and the others wait under More.
  const [suggestion, ...others] = offered([
    offer && { label: offer.label, onPress: () => moveOn(offer.route) },
    onward && (race ? onward : retry),
    isWorthShowing && clip,
    untried && { label: `Try ${untried.title}`, onPress: () => moveOn(gameRoute({ game, mode: untried.id })) },
    suggestsNewLevel && newLevel,
    wayOut,
    // A challenge is a race already, and this would leave it for good.
    !race && { label: 'Race your best', command: 'race', onPress: () => notices.guard(() => raceBest(needs)) },
    shared.watch,
    !isWorthShowing && clip,
  ]);
  return {
    main: (!race && onward) || {
      label: retriesAfresh ? `Next ${info.shortLevel}` : 'Retry',
      onPress: () => play.retryAtOnce(),
    },
    share: { label: 'Share', command: 'share', onPress: share },
    suggestion,
    menu: { label: 'Menu', command: 'menu', onPress: () => moveOn(TITLE) },
    more: [
      ...others,
      !suggestsNewLevel && newLevel,
      {
        label: 'Copy or save',
        items: [
          { ...shared.copyLink, command: 'copy', ...(race && { onPress: () => race.share(true) }) },
          shared.saveFile,
          ...(needs.gamePage.saveChoices?.(setup, needs) ?? []),
        ],
      },
      ...(needs.gamePage.resultChoices?.(setup, needs) ?? []),
      { label: 'Ranking', onPress: () => navigation.openPanel('ranking') },
    ],
  };
}

export function rewindChoice({ play, result, notices }: ResultNeeds): Choice {
  const { section } = result.attempt.plan.setup.ruleset;
  return {
    label: section && result.search.value === 'none' ? `Restart the ${section.name}` : 'Rewind',
    command: 'rewind',
    onPress: () =>
      notices.guard(async () => {
        const latestTick = await result.latestUsefulTick();
        result.signal.throwIfAborted();
        play.rewind(latestTick);
      }),
  };
}

/** Retry draws a new level where none was chosen. This keeps to the one just played, from now on. */
export function retrySameLevel({ play, result }: ResultNeeds): void {
  const { setup } = result.attempt.plan;
  if (play.nextPlan().origin === 'fresh') play.nextPlan = () => planOn(setup);
  play.begin();
}

function wayOutChoice({ result, notices }: ResultNeeds): Choice {
  const label = result.search.value === 'looking' ? 'Looking...' : 'Way out';
  return { label, command: 'wayOut', onPress: () => notices.guard(() => result.showWayOut()) };
}

/** The same level from now on, against the best run on it. The store is asked now, since Back can show an old result. */
async function raceBest({ play, result, store, notices }: ResultNeeds): Promise<void> {
  const { setup, day } = result.attempt.plan;
  const { run } = result;
  const stored = await notices.fromStorage(store.bestOnLevel(result.attempt.ranking, setup.level, run.id), null);
  const best = stored && !(isRanked(run) && outranks(setup.info, run, stored)) ? stored : run;
  let { recording } = result;
  if (best === stored) {
    const { replayStored } = await loadLate(import('../../platform/storage/replay-stored'));
    recording = await notices.withProgress(
      'Preparing the race',
      (monitor) => replayStored(store, best, monitor),
      result.signal,
    );
  }
  result.signal.throwIfAborted();
  const rivals = [{ name: OWN_BEST, recording, result: best.result, speed: best.speed, practice: !isRanked(best) }];
  play.nextPlan = () => ({ setup, day, rivals, origin: day ? 'daily' : 'chosen' });
  play.begin();
}
