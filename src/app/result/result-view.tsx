import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { describePar } from '../../page/play/wording';
import { useAnswer } from '../../page/use-answer';
import type { ModeInfo } from '../../runs/setup/mode';
import { Button, Buttons } from '../../ui/button';
import { Card } from '../../ui/card';
import { Shortcut } from '../../ui/keys';
import { MedalBadge } from '../../ui/medal-badge';
import { ActionMenu } from '../../ui/popup';
import { Stars } from '../../ui/stars';
import { Story } from '../../ui/story';
import { InspectChoice } from '../inspector/inspectable';
import { type ResultNeeds, resultChoices, retrySameLevel, rewindChoice } from './choices';
import type { WayOutViewing } from './result-screen';
import './result.css';

/** A game's deeper mode is suggested after these runs in a row of its first, and then left alone. */
const SUGGESTING_RUNS = [3, 4, 5, 6];

export function ResultView({ usesTouch, ...needs }: ResultNeeds & { readonly usesTouch: boolean }): JSX.Element {
  const { play, result, notices } = needs;
  const untried = useAnswer(notices, () => findUntriedMode(needs), [result]);
  const isStoredLoss = result.isSettled.value && result.run.result.outcome === 'lost';
  const offer = useAnswer(
    notices,
    async () => (isStoredLoss ? needs.gamePage.suggestAfterLoss?.(result.attempt.plan.setup, needs) : undefined),
    [result, isStoredLoss],
  );
  // A result does without its review, if that can't be fetched.
  const review = useAnswer(notices, () => import('./review').catch(() => undefined), []);
  const inspect = useContext(InspectChoice);
  const wayOut = result.wayOut.value;
  if (wayOut) return <WayOutBar needs={needs} wayOut={wayOut} />;

  const { headline, score, comparison, medal, gap, stars, epilogue, isCelebrated } = result.verdict.value;
  const { main, share, suggestion, menu, more } = resultChoices(needs, untried, offer);
  const par = result.run.result.outcome === 'won' && describePar(result.run.par);
  const { setup, day } = result.attempt.plan;
  const standings = result.attempt.standings.value;
  const isLocked = play.isLocked.value;
  const onTap = (): unknown => play.press({ source: 'tap', confirms: true }) || main.onPress();
  return (
    <>
      {usesTouch && <div class="touch-pad" aria-hidden="true" onPointerDown={onTap} />}
      <Card
        title={headline}
        class={`result${isLocked ? ' locked' : ''}${isCelebrated ? ' celebrated' : ''}`}
        isBusy={!result.isSettled.value}
      >
        {epilogue && <Story text={epilogue} />}
        <p class="score-line">
          <span class="score">{score}</span>
          {medal && <MedalBadge medal={medal} />}
          {gap && <span class="muted gap">{gap}</span>}
        </p>
        {stars !== null && <Stars bits={stars} names={setup.info.stars ?? []} showsNames />}
        <p class="standing">
          <span class="comparison">{comparison}</span>
          {day && review && <review.Streak {...needs} />}
        </p>
        {par && <p class="muted par">{par}</p>}
        {standings?.leaderboard()}
        {setup.info.shortLevel && !standings && result.earns && (
          <div class="last-five">{review && <review.LastFive {...needs} />}</div>
        )}
        <div class="advice">
          <p aria-live="polite">{review && <review.Advice {...needs} />}</p>
          {result.run.result.outcome === 'lost' && <Button {...rewindChoice(needs)} />}
        </div>
        <div class="actions">
          <Button {...main} isMain />
          <Buttons choices={[share, suggestion, menu]}>
            <ActionMenu label="More" choices={[...more, inspect]} />
          </Buttons>
        </div>
        <Shortcut command="restart" onPress={() => play.begin()} />
      </Card>
    </>
  );
}

function WayOutBar({ needs, wayOut }: { readonly needs: ResultNeeds; readonly wayOut: WayOutViewing }): JSX.Element {
  const { Bar, playback, takeoverTick, title, detail } = wayOut;
  useLayoutEffect(() => needs.navigation.openDetour(() => needs.result.showEnd()), []);
  const hasTakenOver = useComputed(() => playback.position.value >= takeoverTick).value;
  return (
    <Bar
      playback={playback}
      title={title}
      detail={hasTakenOver ? 'The computer has taken over. The dim one is you.' : detail}
      choices={[
        { label: 'Try this level', command: 'restart', onPress: () => retrySameLevel(needs) },
        rewindChoice(needs),
        { label: 'Result', command: 'menu', onPress: () => needs.result.showEnd() },
      ]}
    />
  );
}

async function findUntriedMode({ play, result, catalog, store, notices }: ResultNeeds): Promise<ModeInfo | undefined> {
  const { setup, rivals } = result.attempt.plan;
  const [first, deeper] = catalog.manifest(setup.game).modes;
  if (setup.info !== first || !deeper || rivals || !SUGGESTING_RUNS.includes(play.runsEnded)) return undefined;
  const played = await notices.fromStorage(store.rankings({ game: setup.game, mode: deeper.id }), []);
  return played.length === 0 ? deeper : undefined;
}
