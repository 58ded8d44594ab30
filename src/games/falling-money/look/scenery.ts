import type { GameEvent } from '../../../components/events';
import { nodesOf } from '../../../components/row-queue';
import { signed } from '../../../core/format';
import { CELL, wrap } from '../../../core/units';
import { slideOf } from '../../../scenes/draw/draw-world';
import { FREEZE_SECONDS, Scenery } from '../../../scenes/draw/scenery';
import type { View } from '../../../scenes/draw/view';
import type { MoneyWorld } from '../components';
import { MONEY } from '../tables';
import { goalSign } from './goal-marker';
import { PLACES, placeIndex } from './night';
import { SMALL } from './small';

/** Glints change in steps, so that a sky at rest needs no drawing between them. */
const GLINT_STEPS_PER_SECOND = 10;

export class MoneyScenery extends Scenery<MoneyWorld> {
  readonly places = PLACES;
  readonly placeIndex = placeIndex;
  override readonly sign = goalSign;

  override underLevel(view: View<MoneyWorld>): void {
    const { painter, inks } = view;
    for (const ink of [inks.reward, inks.danger, inks.accent, inks.special]) painter.prepare(ink, SMALL);
  }

  onEvent({ type, x, y, amount }: GameEvent, view: View): void {
    const { inks } = view;
    const { particles } = this;
    if (type === 'caught') {
      particles.label(view, signed(amount), x, y - 1, inks.reward, 1, 0.7);
      particles.burst(view, x, y, { glyphs: '*+', ink: inks.reward, count: 8, speed: 9, life: 0.4, scale: SMALL });
    } else if (type === 'stung' || type === 'spilled') {
      particles.label(view, amount < 0 ? signed(amount) : 'OUCH', x, y - 1, inks.danger);
      const glyphs = type === 'spilled' && amount < 0 ? '$x' : 'x%';
      particles.burst(view, x, y, {
        glyphs,
        ink: inks.danger,
        count: 12,
        speed: 14,
        life: 0.6,
        gravity: 12,
        scale: SMALL,
      });
      this.startShake(view, 0.3);
    } else if (type === 'banked') {
      particles.label(view, `BANKED ${amount}`, x, y - 1.5, inks.accent, 1, 1.1);
      particles.burst(view, x, y, {
        glyphs: '$',
        ink: inks.accent,
        count: 12,
        speed: 12,
        life: 0.6,
        scale: SMALL,
      });
    } else if (type === 'shift-started') {
      particles.label(view, `SHIFT ${amount}`, view.columnsShown / 2, 16, inks.accent, 1, 1.8);
    } else if (type === 'medal') {
      // From the walls, where the marker was.
      const sparks = { glyphs: '*+', ink: inks.special, count: 20, speed: 14, life: 0.9, scale: SMALL };
      for (const wall of [0.5, view.columnsShown - 0.5]) particles.burst(view, wall, y, sparks);
    } else if (type === 'lost') {
      this.startShake(view, 0.6, FREEZE_SECONDS);
    } else if (type === 'won') {
      this.showerCoins(view);
    }
  }

  protected override overPlayer(view: View): void {
    if (!view.reducedMotion && view.detail > 0) this.glint(view);
  }

  /** Each coin catches the light now and then. */
  private glint(view: View): void {
    const { painter, inks, world } = view;
    const clock = Math.floor(view.clock * GLINT_STEPS_PER_SECOND) / GLINT_STEPS_PER_SECOND;
    const { Glyphs, Position, Collider } = world.components;
    for (const line of nodesOf(world, world.spawner).slice(1)) {
      const column = Glyphs.text[line].indexOf(MONEY);
      const phase = wrap(clock * 0.45 + Collider.serial[line] * 0.618, 1) / 0.2;
      if (column < 0 || phase >= 1) continue;
      const y = Position.y[line] / CELL + slideOf(view);
      painter.centred('+', column + 1.85, y + 0.2, inks.text, Math.sin(phase * Math.PI), SMALL);
    }
  }

  private showerCoins(view: View): void {
    const { particles } = this;
    for (let coin = 0; coin < 70; coin++) {
      const [x, age, speedY] = [
        particles.between(1.5, view.columnsShown - 1.5),
        -particles.between(0, 2),
        particles.between(3, 9),
      ];
      particles.add(view, { text: MONEY, ink: view.inks.reward, x, y: 0, age, speedY, gravity: 9, life: 2.6 });
    }
  }
}
