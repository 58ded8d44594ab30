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
import { COURSE_LIMITS, tidyName } from '../../courses/course';
import { courseLevel } from '../../courses/course-levels';
import { describeLength } from '../../editor/geometry';
import { tableOf } from '../../editor/ruleset';
import { editorRoute } from '../routes';
import { CoursePicture } from './course-picture';
import { playCourse, saveCourseFile } from './courses';
import { type Belongings, type CourseEntry, changed, type Library, revised } from './library';
import { copyCourseLink, shareCourse } from './share-course';

export interface RowNeeds {
  readonly mode: Mode;
  readonly library: Library;
  readonly settings: SettingsStore;
  readonly sharing: Sharing;
  readonly notices: Notices;
  readonly navigation: Navigation;
}

interface RowProps extends RowNeeds {
  readonly entry: CourseEntry;
  onDeleted(belongings: Belongings): void;
}

export function CourseRow(props: RowProps): JSX.Element {
  const { mode, library, settings, notices, navigation, entry, onDeleted } = props;
  const { course, revisions } = entry;
  const { name, walls } = course;
  const setup = { ...mode, level: courseLevel(course) };
  const [isRenaming, setIsRenaming] = useState(false);
  const ask = (): Promise<[StoredRun[][], Belongings] | []> =>
    notices.fromStorage<[StoredRun[][], Belongings] | []>(
      Promise.all([Promise.all(revisions.map((id) => library.runsOn(id))), library.rankedBelongingsOf(entry)]),
      [],
    );
  const [runsByRevision = [], belongings] =
    useStored({ store: library.store, notices }, ask, [entry.date, revisions.length]) ?? [];

  const place = revisions.indexOf(String(setup.level.id));
  // A draft that hasn't been played or shared gets the number that it will have once it is.
  const revision = (place < 0 ? revisions.length : place) + 1;
  const best = bestOf(runsByRevision[place] ?? []);
  const date = entry.date || runsByRevision.flat().reduce((latest, run) => Math.max(latest, run.date), 0);
  const save = (change: CourseEntry): unknown => notices.fromStorage(library.save(change), undefined);
  const afterRevising = (action: () => void) => (): void => {
    save(revised(entry));
    action();
  };
  const remove = async (): Promise<void> => {
    const find = (monitor: Monitor): Promise<Belongings> => library.belongingsOf(entry, monitor);
    const all = await notices.withProgress('Finding its runs', find, navigation.untilLeft);
    onDeleted(all);
    await library.remove(all);
  };
  const earlierRankings = runsByRevision.flatMap((runs, index): Choice[] => {
    const top = bestOf(runs);
    if (!top || index === place) return [];
    const label = `Revision ${index + 1}: ${counted(runs.length, 'run')}`;
    return [{ label, onPress: () => navigation.openPanel('ranking', rankingOf(top, top.speed)) }];
  });
  const share = (): void => shareCourse(props, setup, entry.win, best?.result.outcome === 'won');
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
              if (typed !== '' && typed !== name) save(changed(entry, { course: { walls, name: typed } }));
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
          { label: 'Edit', name: `Edit ${name}`, onPress: () => navigation.go(editorRoute(entry.id)) },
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
          question={`Delete ${quoted(name)}${describeBelongings(belongings)}? You can undo it while this list is open.`}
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
    <input
      ref={field}
      type="text"
      aria-label={`New name for ${name}`}
      dir="auto"
      defaultValue={name}
      maxLength={COURSE_LIMITS.nameLength}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        event.stopPropagation();
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.value = name;
        event.currentTarget.closest('li')?.querySelector('button')?.focus();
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

function describeBelongings(belongings: Belongings | undefined): string {
  if (!belongings) return ', with its revisions and runs';
  const { levels, runs } = belongings;
  return levels.length === 0
    ? ''
    : `, with its ${counted(levels.length, 'revision')}, ${counted(runs.length, 'ranked run')} and any practice`;
}
