import { Scene } from 'phaser';
import { Random } from '../core/random';
import { paletteOf } from '../theme/palettes';
import type { InkSet } from './draw/ink-set';
import { mixInks } from './draw/inks';
import { type Area, fitCabinet, plainCell, unionOf } from './draw/layout';
import { drawnX } from './draw/view';
import { PlayScene, type PlaySceneConfig } from './play-scene';
import type { RenderContext } from './stage/render-context';
import { Painter } from './text/painter';

const CELL_CSS_PIXELS = 8;
/** The flakes drop a whole row at a time, as on a terminal, and the quickest does so this often. */
const STEP_MS = 400;
/** Positions are shares of the window, and speeds are rows a step. */
const FLAKES = Array.from({ length: 70 }, (_, index) => new Random(0, 'flake', index)).map((random) => ({
  glyph: random.pick([...'$$$P123#+·|']),
  x: random.between(0, 1000) / 1000,
  y: random.between(0, 1000) / 1000,
  speed: 1 / random.between(1, 3),
}));

/** A demonstration on the title screen. */
export interface Cabinet extends Pick<PlaySceneConfig, 'game' | 'look' | 'createDriver'> {
  /** Where the page has left room for its screen. */
  screen(): DOMRect | undefined;
}

/** Glyphs in free fall behind the menu, and a play scene in each of its cabinets. */
export class TitleScene extends Scene {
  /** By slot. Each is made when it is first needed, and kept. */
  readonly cabinetScenes: PlayScene[] = [];
  private readonly cabinets = new Map<number, { readonly cabinet: Cabinet; area: Area }>();
  private readonly painter: Painter;
  private inkSet: InkSet | null = null;
  private clockMs = 0;

  constructor(private readonly context: RenderContext) {
    super('title');
    this.painter = new Painter(context.display.margins, context.fonts);
  }

  create(): void {
    this.cabinets.clear();
    this.inkSet = null;
    // Before any scene's `update`, because the cabinets draw where this finds their screens.
    this.game.events.on('prestep', this.followScreens);
    this.events.once('shutdown', () => this.game.events.off('prestep', this.followScreens));
  }

  showCabinet(slot: number, cabinet: Cabinet): void {
    const scenes = this.game.scene;
    const key = `cabinet-${slot}`;
    if (!this.cabinetScenes[slot]) {
      this.cabinetScenes[slot] = new PlayScene(key, this.context);
      scenes.add(key, this.cabinetScenes[slot]);
    }
    const shown = { cabinet, area: this.areaOf(cabinet) };
    this.cabinets.set(slot, shown);
    scenes.start(key, {
      ...cabinet,
      isCabinet: true,
      layout: (world, blend) => fitCabinet(world.config.board, shown.area, drawnX(world, world.player, blend)),
    } satisfies PlaySceneConfig);
  }

  override update(_timeMs: number, elapsedMs: number): void {
    const { reducedMotion, detail } = this.context;
    if (!reducedMotion && detail > 0) this.clockMs += elapsedMs;
    this.drawFlakes(Math.floor(this.clockMs / STEP_MS));
  }

  /** Phaser's canvas is the smallest that holds all the cabinets' screens. */
  private readonly followScreens = (): void => {
    const { display } = this.context;
    const shown = [...this.cabinets.values()];
    for (const each of shown) each.area = this.areaOf(each.cabinet);
    display.showCanvas(shown.length > 0 ? unionOf(shown.map(({ area }) => area)) : null);
    this.cameras.main.setViewport(0, 0, display.canvasArea.width, display.canvasArea.height);
  };

  private drawFlakes(step: number): void {
    const { margins, size } = this.context.display;
    const { palette, inks } = this.currentInkSet();
    const cell = plainCell(CELL_CSS_PIXELS * size.pixelRatio);
    const [columns, rows] = [size.width / cell.width, Math.ceil(size.height / cell.height)];
    margins.show({ x: 0, y: 0, ...size }, palette.page);
    this.painter.frame(cell, 0, 0, () => {
      for (const { glyph, x, y, speed } of FLAKES) {
        const row = Math.floor(y * rows + speed * step) % rows;
        this.painter.text(glyph, Math.floor(x * columns), row, speed === 1 ? inks.near : inks.far);
      }
    });
  }

  private currentInkSet(): InkSet {
    const palette = paletteOf(this.context.theme);
    if (this.inkSet?.palette.page !== palette.page) {
      this.inkSet = { palette, inks: mixInks(palette) };
      // This shows between the cabinets.
      this.cameras.main.setBackgroundColor(palette.page);
      this.context.display.noteChange();
    }
    return this.inkSet;
  }

  private areaOf({ screen }: Cabinet): Area {
    return this.context.display.inDevicePixels(screen() ?? new DOMRect());
  }
}
