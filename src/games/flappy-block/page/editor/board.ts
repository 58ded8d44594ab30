import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp, type Size } from '../../../../core/units';
import type { GameStage } from '../../../../page/game-stage';
import { UPRIGHT_HEADER } from '../../../../scenes/draw/layout';
import { type Point, wallColumns } from '../../editor/geometry';
import { type Handle, handleAt } from '../../editor/handles';
import { Preview, type Viewport } from '../../editor/preview';
import { tableOf } from '../../editor/ruleset';
import type { Marks } from '../../look/editor-marks';
import type { FactoryTable } from '../../tables';
import type { Editor } from './editor';
import { type Check, reportIn } from './pilot-check';

/** Enough to see a wall and the one before it. */
const LEAST_COLUMNS = 60;
/** The columns kept in view before and after the selected wall, as shares of the view. */
const MARGIN = { before: 0.4, after: 0.28 };
const ROOM_AT_END = 52;
/** A scroll covers half of what is left in this long. */
const GLIDE_MS = 40;

/** The course on the canvas: which stretch of it shows, and what lies under a pointer. */
export class Board {
  readonly table: FactoryTable;
  readonly hover = signal<Point | null>(null);
  /** The stretch that is in view, or is gliding into it. */
  readonly scroll = signal(0);
  readonly columns = signal(LEAST_COLUMNS);
  /** A wall under a pointer must not glide away from it. */
  isHeld = false;
  private readonly wallColumns = computed(() => wallColumns(this.table, this.editor.walls.value));
  private toolsHeight = 0;
  private windowSize = '';
  private preview: Preview | null = null;
  private drawnScroll = 0;

  constructor(
    private readonly editor: Editor,
    private readonly stage: GameStage,
    private readonly check: ReadonlySignal<Check>,
    until: AbortSignal,
  ) {
    this.table = tableOf(editor.mode);
    const stopRevealing = editor.state.subscribe(() => this.isHeld || this.reveal());
    const stopWaking = computed(() => [this.marks(), this.scroll.value]).subscribe(() => stage.canvas.wake());
    for (const stop of [stopRevealing, stopWaking]) until.addEventListener('abort', stop);
  }

  /** Puts the course on the canvas, at first and after a try. */
  show(): void {
    this.drawnScroll = this.scroll.peek();
    this.preview = this.stage.show(() => new Preview(this.editor.mode, (elapsedMs) => this.glide(elapsedMs)), {
      keepClear: () => this.toolsHeight,
      keepAwake: () => this.drawnScroll !== this.scroll.peek(),
    });
  }

  /** Keeps the board fitted to the window, above the tools if there are any. Returns a function that stops it. */
  fitAbove(tools: HTMLElement | null): () => void {
    const fit = (): void => this.fit(tools ? this.roomFor(tools) : 0);
    const observer = new ResizeObserver(fit);
    if (tools) observer.observe(tools);
    addEventListener('resize', fit);
    fit();
    return () => {
      observer.disconnect();
      removeEventListener('resize', fit);
    };
  }

  /** The most that they have taken in a window of this size, or the board would jump with the length of a sentence. */
  private roomFor({ offsetHeight }: HTMLElement): number {
    // Under a panel the tools are hidden, and the board stays as it was.
    if (offsetHeight === 0) return this.toolsHeight;
    const size = `${innerWidth} ${innerHeight}`;
    const least = size === this.windowSize ? this.toolsHeight : 0;
    this.windowSize = size;
    return Math.max(least, offsetHeight);
  }

  /** The cells are the largest whose rows fit, and there are as many columns as fill the window. */
  private fit(toolsHeight: number): void {
    const room = innerHeight - toolsHeight - (innerHeight > innerWidth ? UPRIGHT_HEADER : 0);
    const cell = Math.min(room / (2 * this.table.board.rows), innerWidth / LEAST_COLUMNS) * devicePixelRatio;
    const columns = Math.floor((innerWidth * devicePixelRatio) / Math.max(2, Math.floor(cell)));
    this.toolsHeight = toolsHeight;
    this.stage.canvas.wake();
    if (columns === this.columns.peek()) return;
    this.columns.value = columns;
    this.scroll.value = 0;
    this.reveal();
    this.drawnScroll = this.scroll.peek();
  }

  /** Scrolls no further than it takes to bring the selected wall well into view. */
  reveal(): void {
    const column = this.wallColumns.peek()[this.editor.selected.peek()];
    const columns = this.columns.peek();
    const [least, most] = [column - columns * (1 - MARGIN.after), column - columns * MARGIN.before];
    this.scrollTo(Math.round(clamp(this.scroll.peek(), least, most)));
  }

  /** Scrolls on until another wall fits after the last. */
  makeRoomAtEnd(): void {
    const lastWall = this.wallColumns.peek().at(-1) ?? 0;
    this.scrollTo(Math.max(this.scroll.peek(), lastWall + ROOM_AT_END - this.columns.peek()));
  }

  scrollTo(column: number, isAtOnce = false): void {
    const lastWall = this.wallColumns.peek().at(-1) ?? 0;
    this.scroll.value = Math.max(0, Math.min(column, lastWall - this.columns.peek() / 8));
    this.hover.value = null;
    if (isAtOnce) this.drawnScroll = this.scroll.peek();
  }

  /** Where a point in the window is on the course. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.stage.canvas.placement ?? {};
    const { columns, rows } = this.inCells(clientX - left, clientY - top);
    return { column: this.drawnScroll + columns, row: rows };
  }

  /** A width and a height in CSS pixels. */
  inCells(width: number, height: number): Size {
    const { columnWidth = 1, rowHeight = 1 } = this.stage.canvas.placement ?? {};
    return { columns: width / columnWidth, rows: height / rowHeight };
  }

  /** `targetPixels` is the least width and height of a thing, for this pointer. */
  handleAt(point: Point, targetPixels: number): Handle | null {
    const { preview } = this;
    // An edit may have come since the last frame.
    preview?.advance(0);
    return preview && handleAt(preview.world, preview.shown, point, this.inCells(targetPixels, targetPixels));
  }

  marks(): Marks {
    const { editor } = this;
    return {
      course: editor.course.value,
      scroll: this.drawnScroll,
      columns: this.columns.value,
      selected: editor.selected.value,
      part: editor.part.value,
      report: reportIn(this.check.value),
      trail: editor.trail.value,
      hover: this.hover.value,
    };
  }

  /** The view glides to a column that is in sight, and jumps to any other. */
  private glide(elapsedMs: number): Viewport {
    const [scroll, columns] = [this.scroll.peek(), this.columns.peek()];
    const left = (scroll - this.drawnScroll) * 0.5 ** (elapsedMs / GLIDE_MS);
    const hasArrived = Math.abs(left) < 0.2 || Math.abs(left) > columns || prefersStill();
    this.drawnScroll = hasArrived ? scroll : scroll - left;
    return { course: this.editor.course.peek(), scroll: this.drawnScroll, columns };
  }
}

function prefersStill(): boolean {
  return document.documentElement.dataset.reducedMotion === 'true';
}
