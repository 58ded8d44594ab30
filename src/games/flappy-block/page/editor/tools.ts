import { COURSE_LIMITS } from '../../courses/course';
import { addWall, deleteWall, duplicateWall, selectedWall } from '../../editor/edits';
import { hasPart, PARTS, type PartName } from '../../editor/parts';
import type { Editor } from './editor';

/** One thing that the editor does, by a button or a key. */
export interface Tool {
  readonly label: string;
  /** A fuller name for screen readers. */
  readonly name?: string;
  /** As `keyOf` names them. The first is shown on its button. */
  readonly keys: readonly string[];
  readonly isChosen?: boolean;
  readonly isDisabled?: boolean;
  /** Whether holding its key does it again and again. */
  readonly repeats?: boolean;
  onPress(): void;
}

export type KeyTool = Pick<Tool, 'keys' | 'repeats' | 'isDisabled' | 'onPress'>;

const PART_KEYS: Readonly<Partial<Record<PartName, string>>> = {
  bone: 'B',
  blackBox: 'X',
  slide: '1',
  fan: '2',
  press: '3',
};
const PAGE_WALLS = 10;

// These read the editor's signals, so a component that calls one follows the draft.

export function wallTools(editor: Editor): Tool[] {
  const { length } = editor.walls.value;
  const isFull = length === COURSE_LIMITS.walls;
  return [
    { label: 'Add wall', keys: ['A', 'Insert'], isDisabled: isFull, onPress: () => editor.edit(addWall) },
    { label: 'Duplicate', keys: ['D'], isDisabled: isFull, onPress: () => editor.edit(duplicateWall) },
    { label: 'Delete', keys: ['Del', 'Backspace'], isDisabled: length === 1, onPress: () => editor.edit(deleteWall) },
  ];
}

export function partTools(editor: Editor): Tool[] {
  const wall = selectedWall(editor.state.value);
  return (Object.entries(PART_KEYS) as [PartName, string][]).map(([part, key]) => ({
    label: PARTS[part].label,
    keys: [key],
    isChosen: hasPart(wall, part),
    onPress: () => editor.toggle(part),
  }));
}

/** Which part the arrows change, and the two arrows. */
export function stepTools(editor: Editor): Tool[] {
  const { label, steps } = PARTS[editor.part.value];
  const [up = '', down = ''] = [steps?.up, steps?.down];
  return [
    { label: `Adjust: ${label.toLowerCase()}`, keys: ['E'], onPress: () => editor.chooseNextPart() },
    { label: up, keys: ['↑'], repeats: true, onPress: () => editor.step(1) },
    { label: down, keys: ['↓'], repeats: true, onPress: () => editor.step(-1) },
  ];
}

export function historyTools(editor: Editor): Tool[] {
  const { past, future } = editor.history.value;
  return [
    { label: 'Undo', keys: ['Z', 'Ctrl Z'], isDisabled: !past, repeats: true, onPress: () => editor.undo() },
    {
      label: 'Redo',
      keys: ['Y', 'Ctrl Y', 'Ctrl Shift Z'],
      isDisabled: !future,
      repeats: true,
      onPress: () => editor.redo(),
    },
  ];
}

export function editingTools(editor: Editor): KeyTool[] {
  return [wallTools, partTools, stepTools, historyTools, boardKeys].flatMap((toolsOf): KeyTool[] => toolsOf(editor));
}

/** Keys without a button. A pointer does the same on the board and on the overview. */
function boardKeys(editor: Editor): KeyTool[] {
  const selectBy = (walls: number) => (): void => editor.select(editor.selected.peek() + walls);
  const keys: [string[], () => void][] = [
    [['←'], selectBy(-1)],
    [['→'], selectBy(1)],
    [['PageUp'], selectBy(-PAGE_WALLS)],
    [['PageDown'], selectBy(PAGE_WALLS)],
    [['Home'], selectBy(-COURSE_LIMITS.walls)],
    [['End'], selectBy(COURSE_LIMITS.walls)],
    [['Shift ↑', '+', '='], () => editor.step(1, 'height')],
    [['Shift ↓', '-'], () => editor.step(-1, 'height')],
    [['Shift →'], () => editor.step(1, 'spacing')],
    [['Shift ←'], () => editor.step(-1, 'spacing')],
  ];
  return keys.map(([names, onPress]) => ({ keys: names, repeats: true, onPress }));
}
