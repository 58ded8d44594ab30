import { computed, effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { dayOf } from '../../runs/daily';
import { KeyNames } from '../../ui/keys';
import { adviseOnce } from '../data/storage-advice';
import type { GameStage } from '../game-stage';
import type { Navigation } from '../navigation';
import { ResultView } from '../result/result-view';
import type { Screen } from '../screen';
import type { Sharing } from '../sharing';
import type { Visit } from '../visit';
import type { Attempt, AttemptNeeds } from './attempt';
import { parOf } from './par';
import type { RunPlan } from './plans';
import { Play } from './play';
import { PauseCard, PlayingView } from './play-views';
import { ReadyCard } from './ready-card';
import { TouchPad } from './touch-pad';
import './play.css';

export { GameStage } from '../game-stage';

const CLOCK_MS = 1000;

interface PlayNeeds extends AttemptNeeds {
  readonly stage: GameStage;
  readonly sharing: Sharing;
  readonly navigation: Navigation;
  readonly visit: Visit;
}

export function openPlay(nextPlan: () => RunPlan, needs: PlayNeeds): Screen {
  const { catalog, store, settings, notices, navigation, stage, visit } = needs;
  // A result that is left for a replay or a race is there again after Back.
  const left = visit.remember<{ attempt: Attempt; nextPlan(): RunPlan } | null>('result', null);
  const play = new Play(left.peek()?.nextPlan ?? nextPlan, stage, needs, left.peek()?.attempt);
  const minute = signal(0);
  const readClock = (): void => {
    minute.value = Date.now() - (Date.now() % 60_000);
  };
  readClock();

  // A run keeps the speed and the day that it started with. One that hasn't started follows them.
  const stopFollowing = effect(() => {
    const { plan, ranking } = play.attempt.value;
    if (play.phase.value !== 'ready') return;
    if (plan.day && plan.day < dayOf(minute.value) && !plan.rivals) untracked(() => play.begin());
    else if (!plan.rewind && ranking.speed !== settings.current.value.speed) untracked(() => play.begin(plan));
  });
  const stopListening = store.onChange(() => play.phase.peek() === 'ready' && play.attempt.peek().readStore());
  const clock = setInterval(readClock, CLOCK_MS);
  // Timers sleep with the device, so the clock is also read before any press is acted on.
  for (const press of ['keydown', 'pointerdown'])
    addEventListener(press, readClock, { capture: true, signal: visit.signal });
  addEventListener('pagehide', () => play.interrupt(), { signal: visit.signal });
  visit.onEnd(() => {
    left.value = play.result.peek() && { attempt: play.attempt.peek(), nextPlan: play.nextPlan };
    play.leave();
    stopFollowing();
    stopListening();
    clearInterval(clock);
  });

  const { game, mode, info } = play.attempt.peek().plan.setup;
  const { lastPlayed } = settings.current.peek();
  settings.change({ lastPlayed: [{ game, mode }, ...lastPlayed.filter((played) => played.game !== game)] });
  if (info.measure === 'par') {
    notices.fromStorage(
      store.fillInPars(async (run) => parOf(catalog, await catalog.loadSetup(run))),
      undefined,
    );
  }

  // The advice is about losing records, so it follows one.
  const stopAdvising = effect(() => {
    const result = play.result.value;
    if (result?.isSettled.value && result.verdict.peek().isCelebrated) notices.attempt(() => adviseOnce(needs));
  });
  visit.onEnd(stopAdvising);

  const phase = computed(() => (play.result.value?.wayOut.value ? 'replay' : play.phase.value));
  const moveOn: Navigation['go'] = (route) => {
    navigation.go(route);
    left.value = null;
  };
  return {
    view: <PlayView key={play} {...needs} play={play} nowMs={minute} moveOn={moveOn} />,
    game: stage.game,
    input: play,
    phase: () => phase.value,
    setup: () => play.attempt.peek().plan.setup,
    ranking: () => play.attempt.peek().ranking,
    inspect: () => stage.inspect(),
  };
}

interface PlayViewProps extends PlayNeeds {
  readonly play: Play;
  readonly nowMs: { readonly value: number };
  readonly moveOn: Navigation['go'];
}

function PlayView({ play, nowMs, moveOn, catalog, store, notices, navigation, sharing }: PlayViewProps): JSX.Element {
  const usesTouch = useContext(KeyNames)('confirm').length === 0;
  const result = play.result.value;
  if (result)
    return <ResultView {...{ play, result, catalog, store, notices, navigation, sharing, moveOn, usesTouch }} />;
  const phase = play.phase.value;
  if (phase === 'paused') return <PauseCard play={play} navigation={navigation} />;
  const { setup } = play.attempt.value.plan;
  return (
    <>
      {usesTouch && <TouchPad controls={setup.info.controls} target={play} />}
      {phase === 'ready' ? (
        <ReadyCard {...{ play, catalog, notices, navigation, usesTouch }} nowMs={nowMs.value} />
      ) : (
        <PlayingView play={play} title={catalog.titleOf(setup)} />
      )}
    </>
  );
}
