import { Scene } from 'phaser';
import { takeCensus } from '../components/world/census';
import type { System } from '../components/world/world';
import type { RunDriver } from '../runs/run-driver';
import { scoreLineBottom } from './draw/draw-captions';
import { drawHitShapes } from './draw/draw-world';
import { type Area, type Layout, plainCell, type WindowSize } from './draw/layout';
import { type Figure, GRAPH_BARS, graphOf, layOutFigures, lineOf, OVERLAY_COLUMNS } from './draw/overlay-text';
import type { PlayScene } from './play-scene';
import type { RenderContext } from './stage/render-context';
import { type Cell, opaque } from './text/atlas';
import { Painter } from './text/painter';

const REFRESH_MS = 250;
const CELL_CSS_PIXELS = 7;

/** The debug overlay. While it is off this scene isn't running and no system is timed, so it costs nothing. */
export class DebugScene extends Scene {
  /** Its last line, which the page gives. */
  hint = '';
  private figures: readonly Figure[] = [];
  private text: readonly string[] = [];
  private readonly painter: Painter;
  private timed: RunDriver | null = null;
  /** The number of entities at each refresh since the run began. */
  private totals: number[] = [];
  /** A browser's clock is too coarse for one system in one tick, so these add up over the whole run. */
  private readonly spentMs = new Map<string, number>();
  private timedTicks = 0;
  private since = { ms: 0, frames: 0, ticks: 0 };

  constructor(
    private readonly play: PlayScene,
    private readonly context: RenderContext,
  ) {
    super({ key: 'debug', visible: false });
    this.painter = new Painter(context.display.overlay, context.fonts);
  }

  /** One for each figure. */
  get lines(): string[] {
    return this.figures.map((figure) =>
      lineOf({ ...figure, label: figure.isHalf ? ` ${figure.label}` : figure.label }),
    );
  }

  create(): void {
    this.play.overlay = drawHitShapes;
    this.events.once('shutdown', () => {
      this.play.overlay = undefined;
      if (this.timed) this.timed.timedSystems = undefined;
      this.timed = null;
      this.figures = [];
      this.context.display.overlay.hide();
    });
  }

  override update(_timeMs: number, elapsedMs: number): void {
    const { driver, frame } = this.play;
    if (!frame) return;
    if (driver !== this.timed) this.timeSystems(driver);
    this.since.ms += elapsedMs;
    this.since.frames++;
    // In a pause, any frame may be the last before a sleep.
    if (this.since.ms >= REFRESH_MS || this.figures.length === 0 || driver.isPaused) this.refresh(driver);

    const { overlay, size } = this.context.display;
    const lines = this.hint ? [...this.text, this.hint] : this.text;
    const { cell, ...area } = fitOverlay(lines.length, frame.layout, size);
    overlay.show(area);
    this.painter.frame(cell, 0, 0, () => {
      for (const [row, line] of lines.entries()) {
        this.painter.text(opaque(` ${line.padEnd(OVERLAY_COLUMNS)} `), 0, row, frame.view.inks.note, 0.8);
      }
    });
  }

  private timeSystems(driver: RunDriver): void {
    this.timed = driver;
    this.totals = [];
    this.timedTicks = 0;
    this.spentMs.clear();
    driver.timedSystems = Object.entries(driver.run.setup.ruleset.systems).map(([name, system], index): System => {
      this.spentMs.set(name, 0);
      return (world) => {
        if (index === 0) this.since.ticks++;
        const start = performance.now();
        system(world);
        this.spentMs.set(name, (this.spentMs.get(name) ?? 0) + performance.now() - start);
      };
    });
  }

  private refresh({ run: { world, setup } }: RunDriver): void {
    const { ms, frames, ticks } = this.since;
    const { total, byComponent } = takeCensus(world);
    const { sprites } = this.play;
    if (ticks > 0 || this.totals.length === 0) this.totals = [...this.totals, total].slice(-GRAPH_BARS);
    this.timedTicks += ticks;
    const allMs = [...this.spentMs.values()].reduce((sum, spent) => sum + spent);
    const shareOf = (spent: number): string => (allMs > 0 ? `${Math.round((100 * spent) / allMs)}%` : '-');
    this.figures = [
      { label: 'ENTITIES', value: total },
      ...Object.entries(byComponent).map(([label, value]) => ({ label, value, isHalf: true })),
      {
        label: 'SYSTEMS',
        value: allMs > 0 ? `${Math.round((allMs * 1000) / this.timedTicks)} us/tick` : 'not timed yet',
      },
      ...[...this.spentMs].map(([label, spent]) => ({ label, value: shareOf(spent), isHalf: true })),
      { label: setup.level.kind, value: String(setup.level.id).slice(0, 12) },
      { label: 'tick', value: world.tick },
      { label: 'frames/s', value: Math.round((frames * 1000) / Math.max(1, ms)) },
      { label: 'ticks/frame', value: (ticks / frames).toFixed(1) },
      { label: 'sprites', value: `${sprites.inUse} +${sprites.pooled} pooled` },
      ...[...world.queries.queues].map((queue) => ({
        label: `RowQueue #${queue} length`,
        value: world.components.RowQueue.length[queue],
      })),
    ];
    this.text = layOutFigures(this.figures).toSpliced(1, 0, ...graphOf(this.totals));
    this.since = { ms: 0, frames: 0, ticks: 0 };
  }
}

/** At the window's right, from under the top score line to well above the board's foot, where the player may be. */
function fitOverlay(lineCount: number, layout: Layout, size: WindowSize): Area & { readonly cell: Cell } {
  const y = scoreLineBottom(layout, size.pixelRatio) + Math.round(4 * size.pixelRatio);
  const roomHeight = layout.y + layout.height * 0.88 - y;
  const cell = plainCell(Math.max(3, Math.min(CELL_CSS_PIXELS * size.pixelRatio, roomHeight / (2 * lineCount))));
  const width = (OVERLAY_COLUMNS + 2) * cell.width;
  return { x: size.width - width, y, width, height: Math.min(lineCount * cell.height, Math.ceil(roomHeight)), cell };
}
