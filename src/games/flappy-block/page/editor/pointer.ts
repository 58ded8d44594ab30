import type { Wall } from '../../courses/course';
import { changeWall, insertWall, selectedWall } from '../../editor/edits';
import { dragged, type Handle, newWallAt } from '../../editor/handles';
import type { Board } from './board';
import type { Editor } from './editor';

/** In CSS pixels: the least size of a target, and how far a press may stray and still be a tap. */
const FINGER = { target: 44, stray: 10 };
const MOUSE = { target: 26, stray: 4 };
const DOUBLE_TAP_MS = 350;

const CURSORS = { wall: 'move', top: 'ns-resize', bottom: 'ns-resize', bone: 'ns-resize' };

/** One press on the board, from down to up. */
interface Drag {
  readonly start: PointerEvent;
  readonly handle: Handle | null;
  /** As they were at the start. */
  readonly wall: Wall;
  readonly scroll: number;
  hasMoved: boolean;
}

/** The mouse and fingers on the board. A wall or a bone is dragged; open air scrolls, and a tap there adds a wall. */
export class BoardPointer {
  private drag: Drag | null = null;
  private lastTap: PointerEvent | null = null;
  private isEditing = false;

  constructor(
    private readonly editor: Editor,
    private readonly board: Board,
  ) {}

  /** Ends a drag at any change but its own: by a key, a second finger or another tab. So does the function it returns. */
  watch(): () => void {
    const stop = this.editor.state.subscribe(() => {
      if (!this.drag || this.isEditing) return;
      this.endDrag();
      this.board.reveal();
    });
    return () => {
      stop();
      this.endDrag();
    };
  }

  down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { editor, board } = this;
    (event.target as Element).setPointerCapture(event.pointerId);
    const handle = board.handleAt(board.pointAt(event), sizesFor(event).target);
    this.drag = null;
    board.isHeld = true;
    board.hover.value = null;
    if (handle) editor.select(handle.index, handle.kind === 'bone' ? 'bone' : 'gap');
    const wall = selectedWall(editor.state.peek());
    this.drag = { start: event, handle, wall, scroll: board.scroll.peek(), hasMoved: false };
  }

  move(event: PointerEvent): void {
    const { editor, board, drag } = this;
    if (!drag && event.pointerType === 'mouse') this.hover(event);
    if (drag?.start.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    drag.hasMoved ||= Math.hypot(across, down) > sizesFor(event).stray;
    if (!drag.hasMoved) return;
    const moved = board.inCells(across, down);
    const { handle, wall } = drag;
    this.isEditing = true;
    if (handle) editor.edit((state) => changeWall(state, dragged(wall, handle, moved)), drag);
    else board.scrollTo(drag.scroll - moved.columns, true);
    this.isEditing = false;
  }

  up(event: PointerEvent): void {
    const { drag } = this;
    if (drag?.start.pointerId !== event.pointerId) return;
    // The board is still held, so that it doesn't glide to a new wall.
    this.drag = null;
    if (!drag.handle && !drag.hasMoved && event.type === 'pointerup') this.tapAir(event);
    this.endDrag();
  }

  leave(): void {
    this.board.hover.value = null;
  }

  wheel({ deltaX, deltaY, ctrlKey }: WheelEvent): void {
    const { board } = this;
    if (!ctrlKey) board.scrollTo(board.scroll.peek() + board.inCells(deltaX + deltaY, 0).columns);
  }

  private endDrag(): void {
    this.drag = null;
    this.board.isHeld = false;
  }

  private tapAir(event: PointerEvent): void {
    const { editor, board, lastTap } = this;
    const point = board.pointAt(event);
    // The board scrolls on after a new last wall, so the second click of a double click would add another.
    const isDouble =
      lastTap !== null &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) <= sizesFor(event).stray;
    if (isDouble || !this.isOnBoard(point.row)) return;
    this.lastTap = event;
    const { index, ...position } = newWallAt(board.table, editor.walls.peek(), point);
    editor.edit((state) => insertWall(state, index, position));
    if (index === editor.walls.peek().length - 1) board.makeRoomAtEnd();
  }

  private hover(event: PointerEvent): void {
    const point = this.board.pointAt(event);
    const handle = this.board.handleAt(point, MOUSE.target);
    this.board.hover.value = !handle && this.isOnBoard(point.row) ? point : null;
    (event.target as HTMLElement).style.cursor = handle ? CURSORS[handle.kind] : '';
  }

  private isOnBoard(row: number): boolean {
    return row >= 0 && row < this.board.table.board.rows;
  }
}

function sizesFor({ pointerType }: PointerEvent): typeof FINGER {
  return pointerType === 'mouse' ? MOUSE : FINGER;
}
