import type { JSX } from 'preact';
import { counted } from '../../core/format';
import { COURSES, courseOf } from '../../games/flappy-block/courses/course-levels';
import { chooseFile } from '../../platform/files';
import { rankingOf } from '../../records/ranking';
import { seedLevel } from '../../runs/level';
import { newestRules, type Setup } from '../../runs/mode';
import { Buttons } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { freshSeed } from '../play/plans';
import type { Needs } from '../services';
import { useAnswer } from '../use-answer';
import { COURSE_MODE, playCourse, saveAsCourse } from './courses';
import './levels.css';

const EXAMPLE = 'The loading dock\ngap,height,spacing,black_box\n16,10,44,no\n13,9,40,yes';

interface CoursesProps extends Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'store'> {
  setupBeneath(): Setup | undefined;
  onFile(file: File): void;
}

export function CoursesPanel(props: CoursesProps): JSX.Element {
  const { catalog, store, settings, notices, navigation, setupBeneath, onFile } = props;
  const stored = useAnswer(notices, () => notices.fromStorage(store.levels(COURSES.name), []), []) ?? [];
  const levels = stored.map(({ id, content }) => COURSES.resolve(id, content));
  const rules = newestRules(catalog.modeInfo(COURSE_MODE));
  const saveLevel = (): void => {
    const setup = setupBeneath();
    saveAsCourse(setup?.game === COURSE_MODE.game ? setup.level : seedLevel(freshSeed()));
  };
  return (
    <Panel title="Courses" onClose={() => navigation.closePanel()}>
      <p>
        Write your own walls, one to a line, in a text editor or a spreadsheet. Open the file here, or drop it on the
        page.
      </p>
      <pre class="example" translate={false}>
        {EXAMPLE}
      </pre>
      <Buttons
        choices={[
          { label: 'Open a course file', onPress: () => chooseFile(onFile) },
          { label: 'Save a level to edit', onPress: saveLevel },
        ]}
      />
      {levels.length > 0 && <h2>Your courses</h2>}
      <ul class="listing">
        {levels.map((level) => {
          const { name, walls } = courseOf(level);
          const ranking = rankingOf({ ...COURSE_MODE, rules, level }, settings.current.value.speed);
          return (
            <li key={level.id}>
              <bdi translate={false}>{name}</bdi>
              <span class="muted">{counted(walls.length, 'wall')}</span>
              <Buttons
                choices={[
                  { label: 'Play', name: `Play ${name}`, onPress: () => playCourse(navigation, level) },
                  {
                    label: 'Ranking',
                    name: `Ranking of ${name}`,
                    onPress: () => navigation.openPanel('ranking', ranking),
                  },
                  { label: 'Save file', name: `Save file of ${name}`, onPress: () => saveAsCourse(level) },
                ]}
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
