import { Scene } from 'phaser';
import { takeCensus } from '../components/world/census';
import type { System } from '../components/world/world';
import type { RunDriver } from '../runs/run-driver';
import { scoreLineBottom } from './draw/draw-captions';
import { drawHitShapes } from './draw/draw-world';
import { type Area, type Layout, plainCell, type WindowSize } from './draw/layout';
import type { PlayScene } from './play-scene';
import type { RenderContext } from './stage/render-context';
import { type Cell, opaque } from './text/atlas';
import { Painter } from './text/painter';

const REFRESH_MS = 250;
const CELL_CSS_PIXELS = 7;
const LINE_LENGTH = 26;

/** The debug overlay. While it is off this scene isn't running and no system is timed, so it costs nothing. */
export class DebugScene extends Scene {
  lines: readonly string[] = [];
  private readonly painter: Painter;
  private timed: RunDriver | null = null;
  private readonly spentMs = new Map<string, number>();
  private since = { ms: 0, frames: 0, ticks: 0 };

  constructor(
    private readonly play: PlayScene,
    private readonly context: RenderContext,
  ) {
    super({ key: 'debug', visible: false });
    this.painter = new Painter(context.display.overlay, context.fonts);
  }

  create(): void {
    this.play.overlay = drawHitShapes;
    this.events.once('shutdown', () => {
      this.play.overlay = undefined;
      if (this.timed) this.timed.timedSystems = undefined;
      this.timed = null;
      this.lines = [];
      this.context.display.overlay.hide();
    });
  }

  override update(_timeMs: number, elapsedMs: number): void {
    const { driver, frame } = this.play;
    if (!frame) return;
    if (driver !== this.timed) this.timeSystems(driver);
    this.since.ms += elapsedMs;
    this.since.frames++;
    if (this.since.ms >= REFRESH_MS || this.lines.length === 0) this.refresh(driver);

    const { overlay, size } = this.context.display;
    const { cell, ...area } = fitOverlay(this.lines.length, frame.layout, size);
    overlay.show(area);
    this.painter.frame(cell, 0, 0, () => {
      for (const [row, line] of this.lines.entries()) {
        this.painter.text(opaque(` ${line} `), 0, row, frame.view.inks.note, 0.88);
      }
    });
  }

  private timeSystems(driver: RunDriver): void {
    this.timed = driver;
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
    const rows: (readonly [string, string | number])[] = [
      [setup.level.kind, String(setup.level.id).slice(0, 12)],
      ['tick', world.tick],
      ['frames/s', Math.round((frames * 1000) / Math.max(1, ms))],
      ['ticks/frame', (ticks / frames).toFixed(1)],
      ['sprites', `${sprites.inUse} +${sprites.pooled} pooled`],
      ...[...world.queries.queues].map(
        (queue) => [`RowQueue #${queue} length`, world.components.RowQueue.length[queue]] as const,
      ),
      ['ENTITIES', total],
      ...Object.entries(byComponent).map(([name, count]) => [` ${name}`, count] as const),
      ['SYSTEMS', 'us/tick'],
      ...[...this.spentMs].map(
        ([name, spent]) => [` ${name}`, ((spent * 1000) / Math.max(1, ticks)).toFixed(1)] as const,
      ),
    ];
    this.lines = rows.map(([label, value]) => {
      const figure = ` ${value}`;
      return label.slice(0, LINE_LENGTH - figure.length).padEnd(LINE_LENGTH - figure.length) + figure;
    });
    for (const name of this.spentMs.keys()) this.spentMs.set(name, 0);
    this.since = { ms: 0, frames: 0, ticks: 0 };
  }
}

/** At the window's right, from under the top score line to well above the board's foot, where the player may be. */
function fitOverlay(lineCount: number, layout: Layout, size: WindowSize): Area & { readonly cell: Cell } {
  const y = scoreLineBottom(layout, size.pixelRatio) + Math.round(4 * size.pixelRatio);
  const roomHeight = layout.y + layout.height * 0.88 - y;
  const cell = plainCell(Math.max(3, Math.min(CELL_CSS_PIXELS * size.pixelRatio, roomHeight / (2 * lineCount))));
  const width = (LINE_LENGTH + 2) * cell.width;
  return { x: size.width - width, y, width, height: Math.min(lineCount * cell.height, Math.ceil(roomHeight)), cell };
}
