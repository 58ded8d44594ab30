import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { freshSeed } from '../../../../page/play/plans';
import { chooseFile } from '../../../../platform/file-picker';
import { isSeeded, seedLevel } from '../../../../runs/setup/level';
import type { Mode, Setup } from '../../../../runs/setup/mode';
import { Button, Buttons } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { ActionMenu } from '../../../../ui/popup';
import type { Course } from '../../courses/course';
import { courseOfSetup } from '../../editor/new-course';
import type { Board } from './board';

interface StartCardProps {
  readonly board: Board;
  readonly mode: Mode;
  /** The game's other modes, whose listed levels can be started from. */
  readonly otherModes: readonly Mode[];
  /** The level whose ready screen the player came from. */
  readonly from?: Setup;
  onFly(): void;
  /** Without walls, a blank course. */
  onStart(walls?: Course['walls']): void;
  onFile(file: File): void;
  onCourses(): void;
  onBack(): void;
}

export function StartCard(props: StartCardProps): JSX.Element {
  const { mode, otherModes, from, board, onStart } = props;
  useLayoutEffect(() => board.fitAbove(null), [board]);
  const seeded = (): Setup => (from && isSeeded(from.level) ? from : { ...mode, level: seedLevel(freshSeed()) });
  const rooms = otherModes.flatMap((other) =>
    other.ruleset.levelKinds.flatMap((kind) =>
      (kind.list ?? []).map((level) => ({
        label: kind.title(level),
        onPress: () => onStart(courseOfSetup({ ...other, level }).walls),
      })),
    ),
  );
  return (
    <Card title="Make a course" class="start-course">
      <p>Jump through an empty hall, and the walls are built round your path.</p>
      <Button label="Fly it" isMain onPress={props.onFly} />
      <p class="muted">Or start from</p>
      <Buttons
        choices={[
          { label: 'Nothing', onPress: () => onStart() },
          { label: 'A level', onPress: () => onStart(courseOfSetup(seeded()).walls) },
          { label: 'A file', onPress: () => chooseFile(props.onFile) },
        ]}
      >
        <ActionMenu label="A room" choices={rooms} />
      </Buttons>
      <Buttons
        choices={[
          { label: 'Your courses', onPress: props.onCourses },
          { label: 'Back', command: 'back', onPress: props.onBack },
        ]}
      />
    </Card>
  );
}
