import type { JSX } from 'preact';
import { counted } from '../../core/format';
import type { Course } from '../../courses/course';
import { Button, Buttons } from '../button';
import { Panel } from './panel';

const EXAMPLE = 'The loading dock\ngap,height,spacing,black_box\n16,10,44,no\n13,9,40,yes';

interface CoursesProps {
  readonly courses: readonly Course[];
  onOpen(): void;
  onSaveLevel(): void;
  onPlay(course: Course): void;
  onSave(course: Course): void;
  onRanking(course: Course): void;
  onClose(): void;
}

export function CoursesPanel({
  courses,
  onOpen,
  onSaveLevel,
  onPlay,
  onSave,
  onRanking,
  onClose,
}: CoursesProps): JSX.Element {
  return (
    <Panel title="Courses" onClose={onClose}>
      <p>
        Write your own walls, one to a line, in a text editor or a spreadsheet. Open the file here, or drop it on the
        page.
      </p>
      <pre class="example">{EXAMPLE}</pre>
      <Buttons
        choices={[
          { label: 'Open a course file', onPress: onOpen },
          { label: 'Save a level to edit', onPress: onSaveLevel },
        ]}
      />
      {courses.length > 0 && <h2>Your courses</h2>}
      <ul class="listing">
        {courses.map((course, place) => (
          <li key={place}>
            <bdi>{course.name}</bdi>
            <span class="muted">{counted(course.walls.length, 'wall')}</span>
            <div class="row">
              <Button label="Play" name={`Play ${course.name}`} onPress={() => onPlay(course)} />
              <Button label="Ranking" name={`Ranking of ${course.name}`} onPress={() => onRanking(course)} />
              <Button label="Save file" name={`Save file of ${course.name}`} onPress={() => onSave(course)} />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
