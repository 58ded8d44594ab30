import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../../core/format';
import type { Monitor } from '../../../../core/monitor';
import { quoted } from '../../../../core/refusal';
import type { Navigation } from '../../../../page/navigation';
import type { Notices } from '../../../../page/notices';
import { joined } from '../../../../page/play/wording';
import type { Sharing } from '../../../../page/sharing/sharing';
import { useStored } from '../../../../page/use-stored';
import type { SettingsStore } from '../../../../platform/settings-store';
import { rankingOf } from '../../../../records/ranking';
import type { StoredRun } from '../../../../records/stored-run';
import type { Mode } from '../../../../runs/setup/mode';
import { Buttons, type Choice } from '../../../../ui/button';
import { ActionMenu, ConfirmButton } from '../../../../ui/popup';
import { TextField } from '../../../../ui/text-field';
import { fitsAsCourseName, tidyName } from '../../courses/course';
import { courseLevel } from '../../courses/course-levels';
import { describeLength } from '../../editor/geometry';
import { tableOf } from '../../editor/ruleset';
import { editorRoute } from '../routes';
import { CoursePicture } from './course-picture';
import { playCourse, saveCourseFile } from './courses';
import { changed, type Draft, revised } from './draft';
import type { Belongings, Library } from './library';
import { copyCourseLink, shareCourse } from './share-course';

interface RowNeeds {
  readonly mode: Mode;
  readonly library: Library;
  readonly settings: SettingsStore;
  readonly sharing: Sharing;
  readonly notices: Notices;
  readonly navigation: Navigation;
}

interface RowProps extends RowNeeds {
  readonly draft: Draft;
  /** The revisions that would be deleted with it. */
  readonly ownRevisions: readonly string[];
  onDeleted(belongings: Belongings): void;
}

export function CourseRow(props: RowProps): JSX.Element {
  const { mode, library, settings, notices, navigation, draft, ownRevisions, onDeleted } = props;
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
  const revision = (current < 0 ? revisions.length : current) + 1;
  const best = bestOf(runsByRevision[current] ?? []);
  const date = draft.date || runsByRevision.flat().reduce((latest, run) => Math.max(latest, run.date), 0);
  const save = (change: Draft): unknown => notices.fromStorage(library.save(change), undefined);
  const afterRevising = (action: () => void) => (): void => {
    save(revised(draft));
    action();
  };
  const remove = async (): Promise<void> => {
    const find = (monitor: Monitor): Promise<Belongings> => library.belongingsOf(draft, monitor);
    const all = await notices.withProgress('Finding its runs', find, navigation.untilLeft);
    onDeleted(all);
    await library.remove(all);
  };
  const earlierRankings = runsByRevision.flatMap((runs, index): Choice[] => {
    const top = bestOf(runs);
    if (!top || index === current) return [];
    const label = `Revision ${index + 1}: ${counted(runs.length, 'run')}`;
    return [{ label, onPress: () => navigation.openPanel('ranking', rankingOf(top, top.speed)) }];
  });
  const share = (): void => shareCourse(props, setup, draft.win, best?.result.outcome === 'won');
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
          <bdi translate={false}>{name}</bdi>
        )}
        <p class="muted">
          {joined(
            `${counted(walls.length, 'wall')}, ${describeLength(tableOf(mode), walls)}`,
            date > 0 && new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' }),
            revision > 1 && `Revision ${revision}`,
            describeBest(mode, best),
          )}
        </p>
      </div>
      <Buttons
        choices={[
          { label: 'Play', name: `Play ${name}`, onPress: afterRevising(() => playCourse(navigation, course)) },
          { label: 'Edit', name: `Edit ${name}`, onPress: () => navigation.go(editorRoute(draft.id)) },
          { label: 'Share', name: `Share ${name}`, onPress: afterRevising(share) },
        ]}
      >
        <ActionMenu
          label="More"
          name={`More for ${name}`}
          choices={[
            { label: 'Rename', onPress: () => setIsRenaming(true) },
            { label: 'Copy link', onPress: afterRevising(() => copyCourseLink(props, course)) },
            { label: 'Save file', onPress: () => saveCourseFile(course) },
            { label: 'Ranking', onPress: () => navigation.openPanel('ranking', ranking) },
            ...earlierRankings,
          ]}
        />
        <ConfirmButton
          label="Delete"
          name={`Delete ${name}`}
          question={`Delete ${quoted(name)}${describeBelongings(ownRuns)}? You can undo it while this list is open.`}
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
