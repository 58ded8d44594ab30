import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TITLE } from '../../page/address';
import { planOn, type RunPlan } from '../../page/play/plans';
import { describeLevel, describePar, joined } from '../../page/play/wording';
import type { Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { type ReceiveNeeds, receiveLevel } from '../../page/sharing/receive-level';
import { readSharedRun, type SharedRun } from '../../page/sharing/shared-run';
import { useAnswer } from '../../page/use-answer';
import { isolated } from '../../records/challenge/wording';
import { describeResult } from '../../records/describe-result';
import { rankingOf } from '../../records/ranking';
import { Shortcut } from '../../ui/keys';
import { parOf } from '../play/par';
import { Playback } from './playback';
import { ReplayBar } from './replay-bar';

type ViewerNeeds = Needs<'catalog' | 'notices' | 'navigation' | 'store' | 'sharing' | 'stage'>;

/** Checks a link's run, unless the visit already knows it. */
export async function readReplayLink(
  code: string,
  { catalog, notices, visit }: Needs<'catalog' | 'notices' | 'visit'>,
): Promise<SharedRun> {
  const known = visit.remember<SharedRun | null>('run', null);
  known.value ??= await readSharedRun(catalog, notices, code, visit.signal);
  return known.value;
}

export function racePlan({ replay, result }: SharedRun, needs: ReceiveNeeds): () => RunPlan {
  const { setup, speed, practice } = replay;
  receiveLevel(setup, needs);
  return () => ({ ...planOn(setup), rivals: [{ name: 'The ghost', recording: replay, result, speed, practice }] });
}

/** Watching stores nothing. */
export function openViewer(run: SharedRun, needs: ViewerNeeds): Screen {
  const { stage, store, notices } = needs;
  const { setup, speed } = run.replay;
  const ranking = rankingOf(setup, speed);
  const playback = new Playback(stage, { recording: run.replay, rivals: run.challenge?.rivals });
  notices.fromStorage(store.record(ranking), null).then((record) => stage.setRecord(record));
  return {
    view: <ReplayView key={playback} {...needs} run={run} playback={playback} />,
    game: stage.game,
    input: { interrupt: () => playback.pause() },
    phase: () => 'replay',
    setup: () => setup,
    ranking: () => ranking,
    inspect: () => stage.inspect(),
  };
}

function ReplayView(props: ViewerNeeds & { readonly run: SharedRun; readonly playback: Playback }): JSX.Element {
  const { catalog, sharing, navigation, notices, run, playback } = props;
  const { setup, speed, practice } = run.replay;
  const { result } = run;
  const par = useAnswer(notices, () => parOf(catalog, setup), [setup]) ?? 0;
  const levelLine = useMemo(() => describeLevel(planOn(setup), speed), [setup]);
  const { race, copyLink, saveFile } = sharing.of(async () => run);
  return (
    <>
      <ReplayBar
        playback={playback}
        title={`${catalog.titleOf(setup)}: ${describeResult(setup.info, { result, par })}`}
        detail={joined(
          run.challenge && isolated(run.challenge.name),
          levelLine,
          practice && 'Practice',
          result.outcome === null && 'Cut short',
          describePar(par),
        )}
        choices={[
          { ...race, command: 'race', ...(run.challenge && { onPress: () => navigation.back() }) },
          { ...copyLink, command: 'copy' },
          saveFile,
          navigation.canGoBack && { label: 'Back', onPress: () => navigation.back() },
          { label: 'Menu', command: 'menu', onPress: () => navigation.go(TITLE) },
        ]}
      />
      <Shortcut command="restart" onPress={() => playback.seek(0)} />
    </>
  );
}
