import { type EntityId, hasComponent } from 'bitecs';
import type { GameEvent } from '../../../components/events';
import { nodesOf } from '../../../components/row-queue';
import { signed } from '../../../core/format';
import { CELL, perSecond, TICKS_PER_SECOND } from '../../../core/units';
import { drawPlayer } from '../../../scenes/draw/draw-world';
import { pulse } from '../../../scenes/draw/effects/pulse';
import { FREEZE_SECONDS, Scenery } from '../../../scenes/draw/scenery';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import { isAce, type SkyWorld } from '../components';
import { drawGoalLines, signFor } from './goals';
import { PLACES, placeIndex } from './route';

/** A faster plane leaves a longer trail, so speed can be read at a glance. */
const TRAILS = Array.from({ length: 9 }, (_, length) => [...'··::::|||'.slice(0, length + 1)].join('\n'));
const STREAK = '===';

export class SkyScenery extends Scenery<SkyWorld> {
  readonly places = PLACES;
  readonly placeIndex = placeIndex;
  override readonly sign = signFor;

  override underLevel(view: View<SkyWorld>): void {
    const { painter, inks } = view;
    painter.prepare(inks.reward, Math.max(1.5, view.wordScale));
    this.drawEnemyTrails(view);
    if (!isAce(view.world)) drawGoalLines(view);
  }

  /** After a crash the letters fly off, and a dim plane stays to show the contact. */
  override drawPlayer(view: View): void {
    const hasBurst = !view.reducedMotion && view.secondsSinceEnd > FREEZE_SECONDS;
    drawPlayer(view, hasBurst ? 0.55 : 1);
  }

  onEvent({ type, x, y, amount }: GameEvent, view: View<SkyWorld>): void {
    const { inks, world } = view;
    const { particles } = this;
    if (type === 'crashed') {
      this.burstPlane(view);
      particles.burst(view, x, y, {
        glyphs: '*+x·',
        ink: inks.danger,
        count: 36,
        speed: 42,
        life: 0.9,
        delay: FREEZE_SECONDS,
      });
      this.startShake(view, 2, FREEZE_SECONDS);
    } else if (type === 'grazed' && world.components.Cutting.ticksLeft[world.player] === 0) {
      // Low and off to one side, clear of the planes to come and of the dash's charge. A cut's points take its place.
      const side = world.components.Gliding.heading[world.player] < 0 ? 1 : -1;
      particles.label(view, signed(amount), x + side * (8 + 2 * view.wordScale), y + 1, inks.reward, 1.5, 0.6);
      particles.burst(view, x, y, { glyphs: '*+', ink: inks.reward, count: 6, speed: 20, life: 0.3 });
    } else if (type === 'medal') {
      particles.burst(view, x + 3, y, { glyphs: '*+·', ink: inks.text, count: 16, speed: 30, life: 0.5 });
    } else if (type === 'dashed') {
      this.streak(view, x, y, amount);
    } else if (type === 'cut') {
      this.splitPlane(view, x, y);
      const { Glyphs, Gliding } = world.components;
      const behind =
        drawnX(world, world.player, 1) + Glyphs.width[world.player] / 2 - 12 * Gliding.heading[world.player];
      particles.label(view, signed(amount), behind, drawnY(world, world.player, 1) + 1.5, inks.reward, 2.5, 0.8);
      this.startShake(view, 0.6);
    }
  }

  /** The player's engines: a flame under each wing. */
  override overPlayer({ painter, inks, world, blend, clock }: View): void {
    if (world.outcome !== null) return;
    const { width, height } = world.components.Glyphs;
    const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend) + height[world.player] - 1];
    for (const column of [0.5, width[world.player] - 1.5])
      painter.text(':', x + column, y, inks.player, pulse(clock, 0.45, 0.9, 2.5));
  }

  private drawEnemyTrails({ painter, inks, world, blend }: View<SkyWorld>): void {
    const { Glyphs, Velocity, HullSection } = world.components;
    for (const enemy of nodesOf(world, world.spawner)) {
      if (Glyphs.hidden[enemy] || hasComponent(world, enemy, HullSection)) continue;
      const length = Math.min(TRAILS.length - 1, Math.floor(Velocity.y[enemy] / perSecond(4.5)));
      const [x, y] = [drawnX(world, enemy, blend), drawnY(world, enemy, blend) - length];
      for (const along of [0.14, 0.86])
        painter.text(TRAILS[length], x + Glyphs.width[enemy] * along - 0.5, y, inks.edge);
    }
  }

  /** A line that follows the dash, as long and as quick as it is. */
  private streak(view: View<SkyWorld>, x: number, y: number, direction: number): void {
    const { Dash } = view.world.components;
    const columnsPerTick = Dash.speed[view.world.player] / CELL;
    for (let along = 0; along < columnsPerTick * Dash.durationTicks[view.world.player]; along += STREAK.length) {
      const age = -along / columnsPerTick / TICKS_PER_SECOND;
      this.particles.add(view, { text: STREAK, ink: view.inks.special, x: x + direction * along, y, age, life: 0.35 });
    }
  }

  /** The plane that was cut here falls into two halves. They lose their colour, since they can do no harm. */
  private splitPlane(view: View<SkyWorld>, x: number, y: number): void {
    const { world, inks } = view;
    const { Glyphs, Gliding } = world.components;
    const distanceTo = (plane: EntityId): number =>
      Math.hypot(drawnX(world, plane, 1) + Glyphs.width[plane] / 2 - x, drawnY(world, plane, 1) - y);
    const [plane] = nodesOf(world, world.spawner)
      .filter((each) => Glyphs.hidden[each])
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    const lines = plane === undefined ? [] : Glyphs.text[plane].split('\n');
    for (const [row, text] of lines.entries()) {
      const below = row + 0.5 - lines.length / 2;
      const half = Math.sign(below);
      const [speedX, speedY] = [-half * Gliding.heading[world.player] * 30, half < 0 ? -14 : 3];
      this.particles.add(view, { text, ink: inks.muted, x, y: y + below, speedX, speedY, gravity: 40, life: 0.5 });
    }
    this.particles.burst(view, x, y, { glyphs: '/*\\+', ink: inks.special, count: 16, speed: 55, life: 0.4 });
  }

  private burstPlane(view: View): void {
    const { world } = view;
    const { text, width, height } = world.components.Glyphs;
    const [left, top] = [drawnX(world, world.player, 1), drawnY(world, world.player, 1)];
    for (const [row, line] of text[world.player].split('\n').entries()) {
      for (const [column, glyph] of [...line].entries()) {
        if (glyph === ' ') continue;
        this.particles.add(view, {
          text: glyph,
          ink: view.inks.player,
          x: left + column + 0.5,
          y: top + row + 0.5,
          speedX: (column + 0.5 - width[world.player] / 2) * 9 + this.particles.between(-7, 7),
          speedY: -(height[world.player] - row) * 6 - this.particles.between(2, 12),
          gravity: 24,
          age: -FREEZE_SECONDS,
          life: 2,
        });
      }
    }
  }
}
