import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { quoted } from '../../../../core/refusal';
import type { PanelNeeds } from '../../../../page/catalog/game-page';
import { freshSeed } from '../../../../page/play/plans';
import { useStored } from '../../../../page/use-stored';
import { chooseFile } from '../../../../platform/file-picker';
import { distinctNames } from '../../../../records/challenge/player';
import { isSeeded, seedLevel } from '../../../../runs/setup/level';
import type { Mode } from '../../../../runs/setup/mode';
import { Button, Buttons } from '../../../../ui/button';
import { Panel } from '../../../../ui/panel';
import { COURSE_MODE, editorRoute, NEW_DRAFT } from '../routes';
import { CourseRow } from './course-row';
import { saveAsCourse } from './courses';
import { ownRevisions } from './draft';
import { type Belongings, Library } from './library';
import './courses.css';

/** Each row reads its runs, so a long list comes a page at a time. */
const PAGE_ROWS = 20;

interface CoursesProps extends PanelNeeds {
  readonly mode: Mode;
}

interface Deleted {
  readonly name: string;
  readonly belongings: Belongings;
}

export function CoursesPanel({ store, visit, setupBeneath, onFile, ...needs }: CoursesProps): JSX.Element {
  const { mode, notices, navigation } = needs;
  const library = useMemo(() => new Library(store), [store]);
  const drafts = useStored({ store, notices }, () => notices.fromStorage(library.drafts(), []), []);
  const titles = distinctNames(drafts?.map(({ id, course }) => ({ id, name: course.name })) ?? []);
  const rowCount = visit.remember('rows', PAGE_ROWS);
  const deleted = visit.remember<readonly Deleted[]>('deleted', []);
  const lastDeleted = deleted.value.at(-1);

  const undoDelete = (): void =>
    notices.guard(async () => {
      if (lastDeleted) await notices.fromStorage(library.restore(lastDeleted.belongings), undefined);
      deleted.value = deleted.peek().filter((each) => each !== lastDeleted);
    });
  const saveLevel = (): void => {
    const beneath = setupBeneath();
    const isOnSeed = beneath?.game === COURSE_MODE.game && isSeeded(beneath.level);
    saveAsCourse(isOnSeed ? beneath : { ...mode, level: seedLevel(freshSeed()) });
  };
  return (
    <Panel title="Your courses" isWide onClose={() => navigation.closePanel()}>
      <Buttons
        choices={[
          { label: 'Make a course', onPress: () => navigation.go(editorRoute(NEW_DRAFT)) },
          { label: 'Open a course file', onPress: () => chooseFile(onFile) },
          { label: 'Save a level to edit', onPress: saveLevel },
        ]}
      />
      <div class="row" role="status">
        {lastDeleted && <p class="reward">{`Deleted ${quoted(lastDeleted.name)}.`}</p>}
        {lastDeleted && <Button label="Undo" command="rewind" onPress={undoDelete} />}
      </div>
      {drafts?.length === 0 && <p class="muted">The courses that you make, open or are sent will be here.</p>}
      <ul class="courses" aria-busy={drafts === undefined}>
        {drafts?.slice(0, rowCount.value).map((draft, index) => (
          <CourseRow
            key={draft.id}
            {...needs}
            library={library}
            draft={draft}
            title={titles[index]}
            ownRevisions={ownRevisions(draft, drafts)}
            onDeleted={(belongings) => (deleted.value = [...deleted.peek(), { name: titles[index], belongings }])}
          />
        ))}
      </ul>
      {drafts && drafts.length > rowCount.value && (
        <Buttons choices={[{ label: 'Show more', onPress: () => (rowCount.value += PAGE_ROWS) }]} />
      )}
    </Panel>
  );
}
