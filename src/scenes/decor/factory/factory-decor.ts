import type { GameEvent } from '../../../components/events';
import { nodesOf } from '../../../components/row-queue';
import { formatTime } from '../../../core/format';
import { CELL, TICKS_PER_SECOND } from '../../../core/units';
import { FLAPPY_BLOCK } from '../../../games/flappy-block/rules';
import { willReturn } from '../../../systems/magic';
import { drawnX, drawnY, type Surround, type View } from '../../view';
import { BaseDecor, FREEZE_SECONDS, pulse } from '../base-decor';
import { drawBailey } from './bailey';
import { brickwork, drawMachinery } from './machinery';

const { board, walls } = FLAPPY_BLOCK;
const HALO = " . ' * ' .\n\n*         *\n\n ' . * . '";

export class FactoryDecor extends BaseDecor {
  around({ painter, inks }: View, surround: Surround): void {
    painter.picture(brickwork(inks, surround), Math.floor(surround.left), Math.floor(surround.top));
  }

  behind(view: View): void {
    const { special, danger, accent, muted, text, reversed, kinds } = view.inks;
    for (const ink of [special, danger, accent, muted, text, reversed, kinds.bone, kinds['black-box']])
      view.painter.prepare(ink);
    drawMachinery(view, travelledColumns(view.playSeconds));
    this.drawVanished(view);
  }

  player(view: View): boolean {
    drawBailey(view);
    return true;
  }

  hear({ type, x, y }: GameEvent, view: View): void {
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
      particles.label(view, String(world.score), x - 5, y, inks.accent, 1, 0.6);
    } else if (type === 'bone') {
      particles.label(view, 'WOOF!', x, y - 2, inks.text);
      particles.burst(view, x, y, { glyphs: '*+', ink: inks.accent, count: 12, speed: 18, life: 0.5 });
    } else if (type === 'reversed' || type === 'righted') {
      particles.burst(view, x, y, {
        glyphs: type === 'reversed' ? '↑' : '↓',
        ink: inks.special,
        count: 14,
        speed: 24,
        life: 0.6,
      });
    } else if (type === 'magic') {
      this.dissolveWalls(view);
    } else if (type === 'charged') {
      particles.label(view, '+1 magic', board.columns - 8, 3.5, inks.special, 1, 1.6);
    } else if (type === 'crashed') {
      particles.burst(view, x, y, {
        glyphs: '*#+',
        ink: inks.danger,
        count: 22,
        speed: 26,
        life: 0.7,
        gravity: 14,
        delay: FREEZE_SECONDS,
      });
      this.jolt(view, 1.2, FREEZE_SECONDS);
    } else if (type === 'won') {
      this.celebrate(view);
    }
  }

  /** The countdowns again, beside the box, where the player is looking. */
  protected over({ painter, inks, world, blend }: View): void {
    if (world.outcome !== null) return;
    const { Reversal, Magic } = world.components;
    const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend)];
    const [reversedTicks, magicTicks] = [Reversal.ticksLeft[world.player], Magic.ticksLeft[world.player]];
    if (reversedTicks > 0) painter.text(`↑ ${formatTime(reversedTicks)}`, x - 8, y, inks.text);
    if (magicTicks > 0) painter.text(`* ${formatTime(magicTicks)}`, x - 8, y + 1, inks.special);
  }

  /** Halos round the black boxes, and the outline of each wall that Magic time is about to give back. */
  private drawVanished({ painter, inks, world, blend, clock }: View): void {
    const { Glyphs, Magic } = world.components;
    const isEnding =
      Magic.ticksLeft[world.player] > 0 && Magic.ticksLeft[world.player] <= Magic.warningTicks[world.player];
    for (const entity of world.queries.vanishing) {
      const [x, y] = [drawnX(world, entity, blend), drawnY(world, entity, blend)];
      if (x > board.columns + 4 || Glyphs.height[entity] === 0) continue;
      if (Glyphs.hidden[entity]) {
        if (isEnding && willReturn(world, entity))
          painter.text(Glyphs.text[entity].replace(/\S/g, ':'), x, y, inks.special, 0.7);
      } else if (Glyphs.kind[entity] === 'black-box') {
        painter.text(HALO, x - 3, y - 1, inks.special, pulse(clock, 0.15, 0.7));
      }
    }
  }

  private dissolveWalls(view: View): void {
    const { world } = view;
    const { Glyphs, Velocity } = world.components;
    const { particles } = this;
    for (const wall of nodesOf(world, world.stage)) {
      const [x, top] = [drawnX(world, wall, 1), drawnY(world, wall, 1)];
      if (x > board.columns) continue;
      const speedX = (Velocity.x[wall] * TICKS_PER_SECOND) / CELL;
      for (const [row, line] of Glyphs.text[wall].split('\n').entries()) {
        for (const column of line.trim() === '' ? [] : [1, 3]) {
          const drift = {
            speedX: speedX + particles.any(-5, 5),
            speedY: particles.any(-3, 0.5),
            life: particles.any(0.3, 1.1),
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

/** How far the walls have come: near enough, for scenery. */
function travelledColumns(seconds: number): number {
  const { first, top } = walls.columnsPerSecond;
  const rampSeconds = walls.topSpeedTicks / TICKS_PER_SECOND;
  const rising = Math.min(seconds, rampSeconds);
  return first * rising + ((top - first) * rising * rising) / (2 * rampSeconds) + top * (seconds - rising);
}
