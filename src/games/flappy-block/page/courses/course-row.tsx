import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../../core/format';
import type { Monitor } from '../../../../core/monitor';
import { quoted } from '../../../../core/refusal';
import { joined } from '../../../../page/play/wording';
import type { Needs } from '../../../../page/services';
import { isReceived } from '../../../../page/sharing/receive-level';
import { useStored } from '../../../../page/use-stored';
import { rankingOf } from '../../../../records/ranking';
import type { StoredRun } from '../../../../records/stored-run';
import type { Mode } from '../../../../runs/setup/mode';
import { Buttons, type Choices } from '../../../../ui/button';
import { ActionMenu, ConfirmButton } from '../../../../ui/popup';
import { TextField } from '../../../../ui/text-field';
import { fitsAsCourseName, tidyName } from '../../courses/course';
import { courseLevel } from '../../courses/course-levels';
import { describeLength } from '../../editor/geometry';
import { tableOf } from '../../editor/ruleset';
import { editorRoute } from '../routes';
import { CoursePicture } from './course-picture';
import { playCourse, saveCourseFile } from './courses';
import { changed, type Draft } from './draft';
import type { Belongings, Library } from './library';
import { copyCourseLink, shareCourse } from './share-course';
import { revisedWithWin } from './win';

interface RowProps extends Needs<'settings' | 'sharing' | 'notices' | 'navigation'> {
  readonly mode: Mode;
  readonly library: Library;
  readonly draft: Draft;
  /** The course's name, numbered if another has it too. */
  readonly title: string;
  /** The revisions that would be deleted with it. */
  readonly ownRevisions: readonly string[];
  onDeleted(belongings: Belongings): void;
}

export function CourseRow(props: RowProps): JSX.Element {
  const { mode, library, settings, notices, navigation, draft, title, ownRevisions, onDeleted } = props;
  const { course, revisions } = draft;
  const { name, walls } = course;
  const setup = { ...mode, level: courseLevel(course) };
  const [isRenaming, setIsRenaming] = useState(false);
  const ask = (): Promise<StoredRun[][]> =>
    notices.fromStorage(Promise.all(revisions.map((id) => library.runsOn(id))), []);
  const runsByRevision = useStored({ store: library.store, notices }, ask, [revisions.join()]) ?? [];
  const ownRuns = ownRevisions.map((id) => runsByRevision.at(revisions.indexOf(id)));

  const current = revisions.indexOf(String(setup.level.id));
  // A draft that hasn't been played or shared gets the number that it will have once it is.
  const number = (current < 0 ? revisions.length : current) + 1;
  const best = bestOf(runsByRevision[current] ?? []);
  const date = draft.date || runsByRevision.flat().reduce((latest, run) => Math.max(latest, run.date), 0);
  const save = (change: Draft): unknown => notices.fromStorage(library.save(change), undefined);
  const afterRevising = (action: (revision: Draft) => void) => (): void => {
    const revision = revisedWithWin(mode, draft);
    save(revision);
    action(revision);
  };
  const remove = async (): Promise<void> => {
    const find = (monitor: Monitor): Promise<Belongings> => library.belongingsOf(draft, monitor);
    const all = await notices.withProgress('Finding its runs', find, navigation.untilLeft);
    onDeleted(all);
    await library.remove(all);
  };
  const open = async (id: string): Promise<void> => {
    const { untilLeft } = navigation;
    const earlier = await library.revision(id);
    untilLeft?.throwIfAborted();
    if (earlier) playCourse(navigation, earlier);
    else notices.warn('This revision is damaged or missing. Importing a backup that has it brings it back.');
  };
  const otherRevisions = revisions.flatMap((id, index): Choices => {
    if (index === current) return [];
    const runs = runsByRevision[index] ?? [];
    const top = bestOf(runs);
    return [
      { label: `Open revision ${index + 1}`, onPress: () => notices.guard(() => open(id)) },
      top && {
        label: `Revision ${index + 1}: ${counted(runs.length, 'run')}`,
        onPress: () => navigation.openPanel('ranking', rankingOf(top, top.speed)),
      },
    ];
  });
  const share = (revision: Draft): void => shareCourse(props, mode, revision, best?.result.outcome === 'won');
  const ranking = rankingOf(setup, settings.current.value.speed);

  return (
    <li>
      <CoursePicture walls={walls} />
      <div>
        {isRenaming ? (
          <RenameField
            name={name}
            onDone={(typed) => {
              setIsRenaming(false);
              if (typed !== '' && typed !== name) save(changed(draft, { course: { walls, name: typed } }));
            }}
          />
        ) : (
          <bdi translate={false}>{title}</bdi>
        )}
        <p class="muted">
          {joined(
            `${counted(walls.length, 'wall')}, ${describeLength(tableOf(mode), walls)}`,
            isReceived(draft) && 'Sent to you',
            date > 0 && new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
            (number > 1 || revisions.length > 1) && `Revision ${number}`,
            describeBest(mode, best),
          )}
        </p>
      </div>
      <Buttons
        choices={[
          { label: 'Play', name: `Play ${title}`, onPress: afterRevising(() => playCourse(navigation, course)) },
          { label: 'Edit', name: `Edit ${title}`, onPress: () => navigation.go(editorRoute(draft.id)) },
          { label: 'Share', name: `Share ${title}`, onPress: afterRevising(share) },
        ]}
      >
        <ActionMenu
          label="More"
          name={`More for ${title}`}
          choices={[
            { label: 'Rename', onPress: () => setIsRenaming(true) },
            { label: 'Copy link', onPress: afterRevising(() => copyCourseLink(props, course)) },
            { label: 'Save file', onPress: afterRevising(() => saveCourseFile(course)) },
            { label: 'Ranking', onPress: () => navigation.openPanel('ranking', ranking) },
            ...otherRevisions,
          ]}
        />
        <ConfirmButton
          label="Delete"
          name={`Delete ${title}`}
          question={`Delete ${quoted(title)}${describeBelongings(ownRuns)}? You can undo it while this list is open.`}
          yes="Delete it"
          no="Keep it"
          onConfirm={() => notices.guard(remove)}
        />
      </Buttons>
    </li>
  );
}

function RenameField({ name, onDone }: { readonly name: string; onDone(name: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // After the menu that asked for it has closed, and has given focus back.
    queueMicrotask(() => field.current?.select());
  }, []);
  return (
    <TextField
      ref={field}
      aria-label={`New name for ${name}`}
      defaultValue={name}
      fits={fitsAsCourseName}
      onEnd={(input, key) => {
        if (key === 'Escape') input.value = name;
        input.closest('li')?.querySelector('button')?.focus();
      }}
      onBlur={({ currentTarget }) => onDone(tidyName(currentTarget.value))}
    />
  );
}

/** Of equal scores, the one at the higher speed. */
function bestOf(runs: readonly StoredRun[]): StoredRun | undefined {
  return runs.toSorted((a, b) => b.result.score - a.result.score || b.speed - a.speed)[0];
}

function describeBest({ info }: Mode, best: StoredRun | undefined): string {
  if (!best) return 'No best yet';
  const result = best.result.outcome === 'won' ? 'finished' : info.describeScore(best.result.score);
  return `Best: ${result}${best.speed < 100 ? ` at ${best.speed}% speed` : ''}`;
}

/** Takes the ranked runs of each revision, undefined until they have been read. */
function describeBelongings(revisions: readonly (StoredRun[] | undefined)[]): string {
  if (revisions.length === 0) return '';
  if (revisions.includes(undefined)) return ', with its revisions and runs';
  const runs = counted(revisions.flat().length, 'ranked run');
  return `, with its ${counted(revisions.length, 'revision')}, ${runs} and any practice`;
}
