import { type ReadonlySignal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { GamePage } from '../../page/catalog/game-page';
import type { RunPlan } from '../../page/play/plans';
import { describeTouch, TouchPad } from '../../page/play/touch-pad';
import type { Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { KeyNames } from '../../ui/keys';
import { adviseOnce } from '../data/storage-advice';
import { withInspector } from '../inspector/inspectable';
import { ResultView } from '../result/result-view';
import type { Attempt, AttemptNeeds } from './attempt';
import { fillInPars } from './par';
import { Play } from './play';
import { PauseCard, PlayingView } from './play-views';
import { ReadyCard } from './ready-card';
import { keepReadyScreenCurrent } from './ready-updates';
import '../../page/play/play.css';

export type PlayNeeds = AttemptNeeds &
  Needs<'keyboard' | 'navigation' | 'sharing' | 'visit' | 'stage' | 'hasOverlay'> & { readonly gamePage: GamePage };

/** `nextPlan` gives the level, and any rivals, of each new run. */
export function openPlay(nextPlan: () => RunPlan, needs: PlayNeeds): Screen {
  const { catalog, store, settings, notices, stage, visit } = needs;
  visit.signal.throwIfAborted();
  // A result that is left for a replay or a race is there again after Back.
  const left = visit.remember<{ attempt: Attempt; nextPlan(): RunPlan } | null>('result', null);
  const play = new Play(left.peek()?.nextPlan ?? nextPlan, stage, needs, left.peek()?.attempt);
  addEventListener('pagehide', () => play.interrupt(), { signal: visit.signal });
  visit.onEnd(() => {
    const result = play.result.peek();
    left.value = result && !result.signal.aborted ? { attempt: result.attempt, nextPlan: play.nextPlan } : null;
    play.leave();
  });
  visit.effect(() => {
    const bests = play.attempt.value.bests.value;
    if (bests) stage.setRecord(bests.record);
  });
  // The advice warns that records can be lost, so it is given after a new record.
  visit.effect(() => {
    const result = play.result.value;
    if (result?.isSettled.value && result.verdict.peek().isCelebrated) untracked(() => adviseOnce(needs));
  });
  // No notice stays up into a run, however that was started.
  visit.effect(() => {
    if (play.phase.value === 'countdown' || play.phase.value === 'playing') notices.dismiss();
  });
  const nowMs = keepReadyScreenCurrent(play, needs);

  const { setup, day } = play.attempt.peek().plan;
  const { game, mode, info } = setup;
  const asksForRivals = visit.remember('asksForRivals', false).peek();
  const hasRivals = Boolean(stage.game.loadPlayer && (day || asksForRivals));
  if (hasRivals) {
    const bring = import('../rivals/bring-rivals').then(({ bringRivals }) => bringRivals(play, needs, asksForRivals));
    // Nobody asked for a daily's, so nobody is told that they couldn't be fetched.
    notices.guard(() => (asksForRivals ? bring : bring.catch(() => {})));
  }
  const otherGames = settings.current.peek().lastPlayed.filter((played) => played.game !== game);
  settings.change({ lastPlayed: [{ game, mode }, ...otherGames] });
  if (info.measure === 'par') notices.fromStorage(fillInPars(catalog, store), undefined);

  const screen: Screen = {
    view: <PlayView key={play} {...needs} play={play} nowMs={nowMs} hasRivals={hasRivals} />,
    game: stage.game,
    input: play,
    phase: () => (play.result.value?.wayOut.value ? 'replay' : play.phase.value),
    setup: () => play.attempt.peek().plan.setup,
    plan: () => play.attempt.peek().plan,
    ranking: () => play.attempt.peek().ranking,
    inspect: () => stage.inspect(),
  };
  const isOffered = (): boolean => screen.phase() === 'over' || (needs.hasOverlay.value && screen.phase() !== 'replay');
  return withInspector({ screen, isOffered, subject: () => play.subject() }, needs);
}

function PlayView(
  props: PlayNeeds & { readonly play: Play; readonly nowMs: ReadonlySignal<number>; readonly hasRivals: boolean },
): JSX.Element {
  const { play, nowMs, catalog, settings, navigation } = props;
  const usesTouch = useContext(KeyNames)('confirm').length === 0;
  const result = play.result.value;
  if (result) return <ResultView {...props} result={result} usesTouch={usesTouch} />;
  const phase = play.phase.value;
  if (phase === 'paused') return <PauseCard play={play} navigation={navigation} />;
  const { setup } = play.attempt.value.plan;
  const { steering } = settings.current.value;
  const touchHelp = usesTouch ? describeTouch(setup.info.controls, steering) : null;
  return (
    <>
      {usesTouch && (
        <TouchPad controls={setup.info.controls} target={play} dragTarget={steering === 'drag' ? play : undefined} />
      )}
      {phase === 'ready' ? (
        <ReadyCard {...props} touchHelp={touchHelp} nowMs={nowMs.value} />
      ) : (
        <PlayingView play={play} title={catalog.titleOf(setup)} />
      )}
    </>
  );
}
