import type { CSSProperties, JSX, TargetedPointerEvent } from 'preact';
import { firstWallFrom, wallColumns } from '../../editor/geometry';
import { CoursePicture } from '../courses/course-picture';
import type { Board } from './board';
import type { Editor } from './editor';

interface OverviewProps {
  readonly editor: Editor;
  readonly board: Board;
  readonly blockedAt: number | null;
}

/** The whole course in a strip, a share of it to each wall. It is a slider, so every device can move through it. */
export function Overview({ editor, board, blockedAt }: OverviewProps): JSX.Element {
  const walls = editor.walls.value;
  const selected = editor.selected.value;
  const columns = wallColumns(board.table, walls);
  const firstInView = firstWallFrom(columns, board.scroll.value);
  const endOfView = firstWallFrom(columns, board.scroll.value + board.columns.value);
  const span = (first: number, count = 1): CSSProperties => ({
    left: `${(100 * first) / walls.length}%`,
    width: `${(100 * count) / walls.length}%`,
  });
  const selectUnder = ({ currentTarget, clientX, buttons }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons > 0) editor.select(Math.floor(((clientX - left) / width) * walls.length));
  };
  return (
    <div
      class="overview"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        selectUnder(event);
      }}
      onPointerMove={selectUnder}
    >
      <span class="in-view" style={span(firstInView, endOfView - firstInView)} />
      <CoursePicture walls={walls} />
      {blockedAt !== null && <span class="blocked" style={span(blockedAt)} />}
      <span class="selected" style={span(selected)} />
      <input
        type="range"
        aria-label="Selected wall"
        min={1}
        max={walls.length}
        value={selected + 1}
        onInput={({ currentTarget }) => editor.select(currentTarget.valueAsNumber - 1)}
      />
    </div>
  );
}
