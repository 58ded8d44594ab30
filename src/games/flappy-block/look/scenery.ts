import type { GameEvent } from '../../../components/events';
import { nodesOf } from '../../../components/row-queue';
import { CELL, TICKS_PER_SECOND } from '../../../core/units';
import { FREEZE_SECONDS, Scenery } from '../../../scenes/draw/scenery';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { FactoryWorld } from '../components';
import { WALLS_PER_HALL } from '../tables';
import { drawBailey } from './bailey';
import { HALLS } from './hall-list';

/** The endless level starts where the rooms bring in their machines. */
const FIRST_MACHINE_HALL = 10;

export class FactoryScenery extends Scenery<FactoryWorld> {
  readonly places = HALLS;
  override readonly drawPlayer = drawBailey;

  placeIndex({ table, score }: FactoryWorld): number {
    if (table.room) return table.room - 1;
    return (table.endless ? FIRST_MACHINE_HALL : 0) + Math.floor(score / WALLS_PER_HALL);
  }

  onEvent({ type, x, y }: GameEvent, view: View<FactoryWorld>): void {
    const { inks, world } = view;
    const { particles } = this;
    if (type === 'jumped') {
      const down = world.components.Gravity.direction[world.player];
      for (const side of [-1, 0, 1]) {
        particles.add(view, {
          text: '~',
          ink: inks.muted,
          x: x + side * 2,
          y: y + down * 1.4,
          speedX: side * 4 - 9,
          speedY: down * 2,
          life: 0.35,
        });
      }
    } else if (type === 'passed') {
      particles.label(view, String(world.score), x - 5, y - 2, inks.muted, 1, 0.6);
    } else if (type === 'bone') {
      particles.label(view, 'WOOF!', x, y - 2, inks.text);
      particles.burst(view, x, y, { glyphs: '*+', ink: inks.text, count: 12, speed: 18, life: 0.5 });
    } else if (type === 'medal') {
      particles.burst(view, x, y + 1, { glyphs: '*│+', ink: inks.accent, count: 16, speed: 14, life: 0.6 });
    } else if (type === 'reversed' || type === 'righted') {
      particles.burst(view, x, y, {
        glyphs: type === 'reversed' ? '↑' : '↓',
        ink: type === 'reversed' ? inks.named.reversal : inks.player,
        count: 14,
        speed: 24,
        life: 0.6,
      });
    } else if (type === 'magic') {
      this.dissolveWalls(view);
    } else if (type === 'charged') {
      particles.label(view, '+1 magic', view.columnsShown - 8, 3.5, inks.special, 1, 1.6);
    } else if (type === 'crashed') {
      particles.burst(view, x, y, {
        glyphs: '*#+',
        ink: inks.named.strike,
        count: 22,
        speed: 26,
        life: 0.7,
        gravity: 14,
        delay: FREEZE_SECONDS,
      });
      this.startShake(view, 1.2, FREEZE_SECONDS);
    } else if (type === 'won') {
      this.celebrate(view);
    }
  }

  private dissolveWalls(view: View): void {
    const { world } = view;
    const { Glyphs, Velocity } = world.components;
    const { particles } = this;
    for (const wall of nodesOf(world, world.spawner)) {
      const [x, top] = [drawnX(world, wall, 1), drawnY(world, wall, 1)];
      if (x > view.columnsShown) continue;
      const speedX = (Velocity.x[wall] * TICKS_PER_SECOND) / CELL;
      for (const [row, line] of Glyphs.text[wall].split('\n').entries()) {
        for (const column of line.trim() === '' ? [] : [1, 3]) {
          const drift = {
            speedX: speedX + particles.between(-5, 5),
            speedY: particles.between(-3, 0.5),
            life: particles.between(0.3, 1.1),
          };
          particles.add(view, {
            text: '#*:+'[(row + column) % 4],
            ink: view.inks.special,
            x: x + column,
            y: top + row + 0.5,
            ...drift,
          });
        }
      }
    }
  }
}
