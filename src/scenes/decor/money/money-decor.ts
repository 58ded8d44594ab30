import type { GameEvent } from '../../../components/events';
import { nodesOf } from '../../../components/row-queue';
import { signed } from '../../../core/format';
import { CELL } from '../../../core/units';
import { FALLING_MONEY, MONEY } from '../../../games/falling-money/rules';
import { shiftProgress } from '../../../games/falling-money/shifts';
import { slideOf } from '../../draw-world';
import { drawnX, type Surround, type View } from '../../view';
import { BaseDecor, FREEZE_SECONDS, pulse, wrap } from '../base-decor';
import { skyline } from './skyline';

const { board, sky } = FALLING_MONEY;
/** The city is drawn in cells of half the board's size, which sets it back. */
const CITY_SCALE = 0.5;
const PLUMB_LINE = new Array(sky.rows - 1).fill('│').join('\n');
const BARRIER_LIGHT = new Array(sky.rows).fill('$').join('\n');
const SHIFT_BELL = `${'─'.repeat(14)} SHIFT ENDS ${'─'.repeat(14)}`;
const AIRSHIP = String.raw`    _.--------._
|\.'  SAVE  UP  '.
|/'._          _.'
     '--[==]--'`;

export class MoneyDecor extends BaseDecor {
  around({ painter, inks, clock, detail }: View, { left, top, right, bottom }: Surround): void {
    const size = painter.exactScale(CITY_SCALE);
    const [columns, rows] = [Math.ceil((right - left) / size), Math.ceil((bottom - top) / size)];
    const city = skyline(
      inks,
      { columns, rows },
      { left: -left / size, top: -top / size, right: (board.columns - left) / size, bottom: (board.rows - top) / size },
    );
    if (detail > 0)
      painter.text(
        AIRSHIP,
        left - 10 + wrap(clock * 0.7 + (right - left) * 0.87, right - left + 10),
        top + 2.2,
        inks.edge,
        1,
        CITY_SCALE,
      );
    painter.picture(city, left, bottom - rows * size, 1, CITY_SCALE);
  }

  behind(view: View): void {
    const { painter, inks, world, run } = view;
    for (const ink of [inks.reward, inks.danger, inks.accent])
      for (const scale of [1, CITY_SCALE]) painter.prepare(ink, scale);
    // Shows which things are over the basket, all the way up.
    painter.text(PLUMB_LINE, drawnX(world, world.player, view.blend), 1, inks.far, 0.55);
    if (run.setup.mode !== 'rush') return;
    const { linesLeft } = shiftProgress(world);
    if (linesLeft < sky.rows) painter.text(SHIFT_BELL, 1, sky.rows - linesLeft + slideOf(view), inks.accent, 0.8);
  }

  hear({ type, x, y, amount }: GameEvent, view: View): void {
    const { inks } = view;
    const { particles } = this;
    if (type === 'caught') {
      particles.label(view, signed(amount), x, y - 1, inks.reward, 1, 0.7);
      particles.burst(view, x, y, { glyphs: '*+', ink: inks.reward, count: 8, speed: 9, life: 0.4, scale: CITY_SCALE });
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
        scale: CITY_SCALE,
      });
      this.jolt(view, 0.3);
    } else if (type === 'banked') {
      particles.label(view, `BANKED ${amount}`, x, y - 1.5, inks.accent, 1, 1.1);
      particles.burst(view, x, y, {
        glyphs: '$',
        ink: inks.accent,
        count: 12,
        speed: 12,
        life: 0.6,
        scale: CITY_SCALE,
      });
    } else if (type === 'stage') {
      particles.label(view, `SHIFT ${amount}`, board.columns / 2, 16, inks.accent, 1, 1.8);
    } else if (type === 'lost') {
      this.jolt(view, 0.6, FREEZE_SECONDS);
    } else if (type === 'won') {
      this.showerCoins(view);
    }
  }

  protected over(view: View): void {
    const { painter, inks, world, clock } = view;
    if (!view.calm && view.detail > 0) this.glint(view);
    const { Load, Multiplier } = world.components;
    const load = Load.amount[world.player];
    if (load === 0) return;
    // The barriers light up while there is something to bank, and the basket shows how full it is.
    for (const column of [0, board.columns - 1])
      painter.text(BARRIER_LIGHT, column, 1, inks.accent, pulse(clock, 0.15, 0.45, 0.6));
    const fullness = Multiplier.value[world.player] / Multiplier.top[world.player];
    const x = drawnX(world, world.player, view.blend);
    painter.centred('▄', x + 0.5, sky.rows + 0.4, inks.reward, 0.4 + 0.6 * fullness, CITY_SCALE);
  }

  /** Each coin catches the light now and then. */
  private glint(view: View): void {
    const { painter, inks, world, clock } = view;
    const { Glyphs, Position, Collider } = world.components;
    for (const line of nodesOf(world, world.stage).slice(1)) {
      const column = Glyphs.text[line].indexOf(MONEY);
      const phase = wrap(clock * 0.45 + Collider.serial[line] * 0.618, 1) / 0.2;
      if (column < 0 || phase >= 1) continue;
      const y = Position.y[line] / CELL + slideOf(view);
      painter.centred('+', column + 1.85, y + 0.2, inks.text, Math.sin(phase * Math.PI), CITY_SCALE);
    }
  }

  private showerCoins(view: View): void {
    const { particles } = this;
    for (let coin = 0; coin < 70; coin++) {
      const [x, age, speedY] = [particles.any(1.5, board.columns - 1.5), -particles.any(0, 2), particles.any(3, 9)];
      particles.add(view, { text: MONEY, ink: view.inks.reward, x, y: 0, age, speedY, gravity: 9, life: 2.6 });
    }
  }
}
