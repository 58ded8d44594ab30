import { planOn } from '../../page/play/plans';
import { describeLevel, joined } from '../../page/play/wording';
import type { Needs } from '../../page/services';
import { describeRank, describeScore, isolated } from '../../records/challenge/wording';
import { describeAssists } from '../../records/describe-result';
import type { Result } from '../../runs/run';
import { dayOf } from '../../runs/setup/daily';
import type { ResultScreen } from '../result/result-screen';
import { ClipDialog } from './clip-dialog';
import type { ClipPlan } from './make-clip';

type ClipNeeds = Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'stage'>;

/** A run, as its screen hands it over. */
interface Subject extends Pick<ClipPlan, 'replay' | 'timeline' | 'tick' | 'ownFromTick'> {
  readonly result: Result;
  readonly rivals?: ClipPlan['rivals'];
  readonly honours?: string;
}

/** Makes a clip of the run that has just ended, unless the player has moved on. */
export function clipResult({ signal, run, recording, attempt, verdict }: ResultScreen, needs: ClipNeeds): void {
  signal.throwIfAborted();
  const { isRecord, isCelebrated, medal, stars } = verdict.peek();
  // In a mode with stars, the medal is for all its levels together.
  const honours = joined(isRecord && isCelebrated && 'New record', stars === null && medal && `${medal} medal`);
  const replay = { ...recording, speed: run.speed, practice: run.origin === 'practice' };
  const { timeline, plan, standings } = attempt;
  const rivals = attempt.rivals ?? standings.peek()?.joinedRivals?.();
  openClip({ replay, result: run.result, timeline, rivals, honours, ownFromTick: plan.rewind?.inputs.length }, needs);
}

/** Opens a dialog that makes a clip and shows it. Back closes it. */
export function openClip(subject: Subject, { catalog, settings, notices, navigation, stage }: ClipNeeds): void {
  if (notices.question.peek()) return;
  const { replay, result, honours } = subject;
  const { setup } = replay;
  const { theme, ghosts } = settings.current.peek();
  const played = planOn(setup);
  const rivals = (subject.rivals ?? []).map((rival) => ({ ...rival, assists: describeAssists(rival) }));
  // Whoever sees the clip would take a rank for one among people.
  const people = rivals.filter(({ computer }) => !computer);
  const words = {
    title: catalog.titleOf(setup),
    level: isolated(describeLevel(played, 100)),
    address: location.host + location.pathname.replace(/\/(index\.html)?$/, ''),
    assists: describeAssists(replay),
    score: describeScore(setup.info, subject),
    honours: joined(people.length > 0 && describeRank(setup.info, { ...replay, result }, people), honours),
  };
  const close = (): void => {
    notices.question.value = null;
  };
  const endDetour = navigation.openDetour(close);
  // The stage's frames would only slow the clip's.
  stage.canvas.setCovered(true);
  notices.question.value = (
    <ClipDialog
      plan={{ ...subject, rivals: ghosts === 'none' ? [] : rivals, words, game: stage.game, theme }}
      fileName={`freefall-${setup.game}-${setup.mode}-${result.score}.gif`}
      isSpoiler={(played.day ?? '') >= dayOf(Date.now())}
      onClose={close}
      onGone={() => {
        stage.canvas.setCovered(navigation.panel.peek() !== null);
        endDetour();
      }}
    />
  );
}
