import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { TITLE } from '../../page/address';
import { planOn, type RunPlan } from '../../page/play/plans';
import { describeLevel, describePar, joined } from '../../page/play/wording';
import type { Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { type ReceiveNeeds, receiveLevel } from '../../page/sharing/receive-level';
import { readSharedRun, type SharedRun } from '../../page/sharing/shared-run';
import { useAnswer } from '../../page/use-answer';
import { loadLate } from '../../platform/load-late';
import { isolated } from '../../records/challenge/wording';
import { describeResult } from '../../records/describe-result';
import { rankingOf } from '../../records/ranking';
import { ActionMenu } from '../../ui/popup';
import { InspectChoice, withInspector } from '../inspector/inspectable';
import type { InspectorNeeds, Subject } from '../inspector/subject';
import { parOf } from '../play/par';
import { linkToMoment } from './moment-link';
import { Playback } from './playback';
import { ReplayBar } from './replay-bar';

type ViewerNeeds = InspectorNeeds & Needs<'store'>;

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

/** Watching stores nothing. With a tick it opens there, paused. */
export function openViewer(run: SharedRun, needs: ViewerNeeds, tick?: number): Screen {
  const { stage, store, notices } = needs;
  const { setup, speed } = run.replay;
  const ranking = rankingOf(setup, speed);
  const playback = new Playback(stage, { recording: run.replay, rivals: run.challenge?.rivals });
  if (tick !== undefined) {
    playback.pause();
    playback.seek(tick);
  }
  notices.fromStorage(store.record(ranking), null).then((record) => stage.setRecord(record));
  const screen: Screen = {
    view: <ReplayView key={playback} {...needs} run={run} playback={playback} />,
    game: stage.game,
    input: { interrupt: () => playback.pause() },
    phase: () => 'replay',
    setup: () => setup,
    ranking: () => ranking,
    inspect: () => stage.inspect(),
  };
  const { timeline } = playback.viewer;
  const onLeave = (inputs: Uint8Array): void => playback.seek(inputs.length);
  const subject = (): Subject => ({ replay: run.replay, tick: playback.tick, timeline, onLeave });
  return withInspector({ screen, subject, isOffered: () => true }, needs);
}

function ReplayView(props: ViewerNeeds & { readonly run: SharedRun; readonly playback: Playback }): JSX.Element {
  const { catalog, sharing, navigation, notices, run, playback } = props;
  const { setup, speed, practice } = run.replay;
  const { result } = run;
  const par = useAnswer(notices, () => parOf(catalog, setup), [setup]) ?? 0;
  const levelLine = useMemo(() => describeLevel(planOn(setup), speed), [setup]);
  const { race, copyLink, saveFile } = sharing.of(async () => run);
  const copyMoment = (): Promise<boolean> =>
    sharing.copy(linkToMoment(location.href, run.code, playback.tick), 'Copied a link to this moment');
  return (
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
        { label: 'Clip', command: 'clip', onPress: () => notices.guard(() => clipMoment(run, playback, props)) },
        useContext(InspectChoice),
        navigation.canGoBack && { label: 'Back', onPress: () => navigation.back() },
        { label: 'Menu', command: 'menu', onPress: () => navigation.go(TITLE) },
      ]}
    >
      <ActionMenu
        label="Copy or save"
        // Or the moment would have passed by the time that its link is chosen.
        onOpen={() => playback.pause()}
        choices={[
          { ...copyLink, command: 'copy' },
          { label: 'Copy link to this moment', onPress: () => notices.guard(copyMoment) },
          saveFile,
        ]}
      />
    </ReplayBar>
  );
}

async function clipMoment(run: SharedRun, playback: Playback, needs: ViewerNeeds): Promise<void> {
  playback.pause();
  const { openClip } = await loadLate(import('../clip/open-clip'));
  needs.visit.signal.throwIfAborted();
  const { timeline, ghosts } = playback.viewer;
  const rivals = run.challenge?.rivals.map((rival, index) => ({ ...rival, timeline: ghosts[index].timeline }));
  openClip({ ...run, timeline, rivals, tick: playback.tick }, needs);
}
