// Falling Money in one file, on stock Phaser and bitECS. Run it with `npm run minimal`.
// The rules come first and know nothing of Phaser. The scene then feeds them keys and draws what they did.
import '@fontsource/jetbrains-mono/latin-700.css';
import { type EntityId, observe, onRemove } from 'bitecs';
import Phaser from 'phaser';
import { enqueue } from '../../src/components/row-queue';
import { createEntity, sprite, touchable } from '../../src/components/world/entities';
import { World } from '../../src/components/world/world';
import { artOf, withGlyph } from '../../src/core/art';
import { IDLE, type Input, LEFT, RIGHT } from '../../src/core/input';
import { CELL, cells, seconds, TICKS_PER_SECOND } from '../../src/core/units';
import { stepWorld } from '../../src/runs/run';
import { collision } from '../../src/systems/collision';
import { fall, settle } from '../../src/systems/fall';
import { input } from '../../src/systems/input';
import { savePreviousPosition } from '../../src/systems/save-previous-position';
import { addScore, score } from '../../src/systems/score';
import { spawn } from '../../src/systems/spawn';

const SKY = { columns: 40, rows: 20 };
const BOARD = { columns: SKY.columns + 2, rows: SKY.rows + 2 };
const POINTS: Record<string, number> = { $: 10, '.': -15 };
const GLYPH = { width: 24, height: 48 };
const COLOURS: Record<string, string> = { $: '#ffd84d', '.': '#ff6659', U: '#5cf2b0', '|': '#2f7f73' };
const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A system is a function of the world. One tick runs them all, in this order. */
const SYSTEMS = [savePreviousPosition, input, spawn, fall, collision, catchItems, score];

/** An entity is only a number. What it is and does depends on the components that it is given. */
function createWorld(): World {
  const world = new World({ board: BOARD, capacity: 32, table: null, generator: addLine, winAt: 100, loseAt: 0 });
  world.score = 50;
  createEntity(world, {
    Player: {},
    ...sprite('basket', artOf(['U']), cells(BOARD.columns / 2), cells(SKY.rows)),
    Steering: { leftmost: cells(1), rightmost: cells(SKY.columns) },
    Stepping: { delayTicks: seconds(0.13), repeatTicks: seconds(0.05) },
  });
  const barrier = artOf(new Array<string>(SKY.rows).fill('|'));
  for (const column of [0, BOARD.columns - 1]) createEntity(world, sprite('barrier', barrier, cells(column), cells(1)));

  // The sky is a linked list of lines. `spawn` links one in at the top, and `fall` unlinks the lowest.
  const sky = createEntity(world, {
    RowQueue: {},
    Stacked: { rows: SKY.rows, bottomRow: SKY.rows },
    Spawner: {},
    Pace: { now: 1 },
  });
  for (let row = 0; row < SKY.rows; row++) addLine(world);
  settle(world, sky);
  return world;
}

/** `spawn` calls this whenever `Spawner.wait` runs out. The first line is empty, since the basket starts in it. */
function addLine(world: World): void {
  const { RowQueue, Spawner } = world.components;
  const items = RowQueue.length[world.spawner] === 0 ? [] : [0, 1].map(() => Phaser.Math.RND.pick(['$', '.']));
  const text = Phaser.Math.RND.shuffle([...items.join('').padEnd(SKY.columns)]).join('');
  const line = createEntity(world, { ...touchable(world, 'line', artOf([text]), cells(1), 0), RowNode: {} });
  enqueue(world, world.spawner, line);
  Spawner.wait[world.spawner] = seconds(1 / 3);
}

/** This game's one system of its own. `collision` has listed what the basket touched; `score` will judge the total. */
function catchItems(world: World): void {
  const { data } = world.components.RowNode;
  for (const { entity: line, column } of world.contacts) {
    addScore(world, POINTS[data[line][column]], 'caught');
    data[line] = withGlyph(data[line], column, ' ');
  }
}

class FallingMoney extends Phaser.Scene {
  private world!: World;
  private keys!: Phaser.Types.Input.Keyboard.CursorKeys;
  private status!: Phaser.GameObjects.BitmapText;
  private readonly sprites = new Map<EntityId, Phaser.GameObjects.BitmapText>();
  /** A key can go down and up between two frames, so a press is kept until a tick has seen it. */
  private pressed: Input = IDLE;
  private owedMs = 0;

  create(): void {
    if (!this.cache.bitmapFont.exists('font')) this.bakeFont();
    this.world = createWorld();
    this.sprites.clear();
    observe(this.world, onRemove(this.world.components.Glyphs), (entity: EntityId) => {
      this.sprites.get(entity)?.destroy();
      this.sprites.delete(entity);
    });
    this.addText(1, 0, 'FALLING MONEY            Catch $ Dodge .');
    this.status = this.addText(1, BOARD.rows - 1, '');

    this.keys = (this.input.keyboard as Phaser.Input.Keyboard.KeyboardPlugin).createCursorKeys();
    this.keys.left.on('down', () => (this.pressed = LEFT));
    this.keys.right.on('down', () => (this.pressed = RIGHT));
    this.keys.space.on('down', () => this.world.outcome && this.scene.restart());
  }

  /** Phaser calls this once a frame. The rules run in ticks of one length, however fast the screen is. */
  override update(_time: number, elapsedMs: number): void {
    const { world, keys } = this;
    for (this.owedMs += elapsedMs; this.owedMs >= TICK_MS; this.owedMs -= TICK_MS) {
      const held = (keys.left.isDown ? LEFT : IDLE) | (keys.right.isDown ? RIGHT : IDLE);
      if (world.outcome === null) this.tick(this.pressed || held);
      this.pressed = IDLE;
    }
    this.draw();
  }

  /** Systems report events, and the scene turns them into effects. */
  private tick(keysDown: Input): void {
    stepWorld(this.world, SYSTEMS, keysDown);
    for (const { x, y, amount } of this.world.events.filter(({ type }) => type === 'caught')) {
      const label = this.addText(x - 1.5, y - 1.5, amount > 0 ? `+${amount}` : `${amount}`);
      this.tweens.add({ targets: label, y: '-=96', alpha: 0, duration: 800, onComplete: () => label.destroy() });
      if (amount < 0) this.cameras.main.shake(120, 0.005);
    }
  }

  /** The whole bridge from the ECS to Phaser: one sprite for each entity that has a Position and Glyphs. */
  private draw(): void {
    const { components, queries, outcome } = this.world;
    const { Position, Glyphs } = components;
    for (const entity of queries.drawn) {
      const text = this.sprites.get(entity) ?? this.addText(0, 0, '');
      this.sprites.set(entity, text);
      text.setText(Glyphs.text[entity]);
      text.setPosition((Position.x[entity] / CELL) * GLYPH.width, (Position.y[entity] / CELL) * GLYPH.height);
    }
    const news = outcome === null ? 'Arrows move, 100 wins' : `You ${outcome}! Press Space`;
    this.status.setText(`Score: ${this.world.score}`.padEnd(SKY.columns - news.length) + news);
  }

  private addText(column: number, row: number, text: string): Phaser.GameObjects.BitmapText {
    return this.add.bitmapText(column * GLYPH.width, row * GLYPH.height, 'font', text);
  }

  /** Draws each glyph once, in its colour, on a texture that Phaser then cuts up as a bitmap font. */
  private bakeFont(): void {
    const chars = Phaser.GameObjects.RetroFont.TEXT_SET1;
    const texture = this.textures.createCanvas(
      'font',
      GLYPH.width * chars.length,
      GLYPH.height,
    ) as Phaser.Textures.CanvasTexture;
    const { context } = texture;
    context.textAlign = 'center';
    for (const [index, glyph] of [...chars].entries()) {
      context.font = `700 ${glyph === '.' ? 80 : 36}px "JetBrains Mono"`;
      context.fillStyle = context.shadowColor = COLOURS[glyph] ?? '#c5d6d4';
      context.shadowBlur = glyph in COLOURS ? 4 : 0;
      context.fillText(glyph, (index + 0.5) * GLYPH.width, GLYPH.height * 0.75);
    }
    texture.refresh();
    this.cache.bitmapFont.add('font', Phaser.GameObjects.RetroFont.Parse(this, { image: 'font', chars, ...GLYPH }));
  }
}

await document.fonts.load('700 36px "JetBrains Mono"');
const game = new Phaser.Game({
  scene: FallingMoney,
  width: BOARD.columns * GLYPH.width,
  height: BOARD.rows * GLYPH.height,
  backgroundColor: '#06161c',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
});
// In the browser's console, try `game.scene.scenes[0].world.components.RowNode`.
Object.assign(window, { game });
