import { takeCensus } from '../components/census';
import type { System } from '../components/world';
import type { Show } from '../runs/show';
import type { PlayScene } from './play-scene';
import { opaque } from './text/atlas';
import { TextScene } from './text-scene';

const REFRESH_MS = 250;
const CELL_CSS_PIXELS = 7;
const LINE_LENGTH = 24;
/** Clear of the score line. */
const TOP_ROW = 2.5;

/**
 * The debug overlay. It stands at the upper right, where no player ever is. When it is off this scene
 * isn't running and the systems aren't wrapped, so it costs nothing.
 */
export class DebugScene extends TextScene<{ readonly play: PlayScene }> {
  lines: readonly string[] = [];
  private play!: PlayScene;
  private timed: Show | null = null;
  private readonly spentMs = new Map<string, number>();
  private since = { ms: 0, frames: 0, ticks: 0 };

  protected override open({ play }: { readonly play: PlayScene }): void {
    this.play = play;
    play.showsHitShapes = true;
  }

  protected override close(): void {
    this.play.showsHitShapes = false;
    if (this.timed) this.timed.timedSystems = undefined;
    this.timed = null;
    this.lines = [];
  }

  override update(_time: number, elapsedMs: number): void {
    const { show } = this.play;
    if (show !== this.timed) this.timeSystems(show);
    this.since.ms += elapsedMs;
    this.since.frames++;
    if (this.since.ms >= REFRESH_MS || this.lines.length === 0) this.refresh(show);

    const { canvas, pixelRatio } = this.studio;
    // Never more than the upper two thirds of the window.
    const cell = Math.max(
      3,
      Math.floor(Math.min(CELL_CSS_PIXELS * pixelRatio, canvas.height / (3 * this.lines.length))),
    );
    const { inks } = this.studio.lookOf(show.run.setup.game);
    this.painter.frame(cell, canvas.width - (LINE_LENGTH + 2) * cell, 0, () => {
      for (const [row, line] of this.lines.entries()) {
        this.painter.text(opaque(` ${line} `), 0, TOP_ROW + row, inks.caption, 0.88);
      }
    });
  }

  private timeSystems(show: Show): void {
    this.timed = show;
    this.spentMs.clear();
    show.timedSystems = Object.entries(show.run.mode.systems).map(([name, system], index): System => {
      this.spentMs.set(name, 0);
      return (world) => {
        if (index === 0) this.since.ticks++;
        const start = performance.now();
        system(world);
        this.spentMs.set(name, (this.spentMs.get(name) ?? 0) + performance.now() - start);
      };
    });
  }

  private refresh({ run: { world, setup } }: Show): void {
    const { ms, frames, ticks } = this.since;
    const { total, byComponent } = takeCensus(world);
    const { sprites } = this.play.painter;
    const rows: (readonly [string, string | number])[] = [
      ['seed', setup.seed],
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
    this.lines = rows.map(([label, value]) => label + String(value).padStart(LINE_LENGTH - label.length));
    for (const name of this.spentMs.keys()) this.spentMs.set(name, 0);
    this.since = { ms: 0, frames: 0, ticks: 0 };
  }
}
