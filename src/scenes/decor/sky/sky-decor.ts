import type { GameEvent } from '../../../components/events';
import { nodesOf } from '../../../components/row-queue';
import { signed } from '../../../core/format';
import { perSecond } from '../../../core/units';
import { SKY_FIGHT } from '../../../games/sky-fight/rules';
import { sectorOf } from '../../../games/sky-fight/sectors';
import { drawPlayer } from '../../draw-world';
import type { Picture } from '../../text/picture';
import { drawnX, drawnY, type Surround, type View } from '../../view';
import { BaseDecor, FREEZE_SECONDS, pulse, wrap } from '../base-decor';
import { drawDashArrow, drawDiveWarnings, drawRecordLine } from './ace-cues';
import { drawClouds } from './clouds';
import { drawInstruments } from './instruments';

const { board } = SKY_FIGHT;
const BOARD: Surround = { left: 0, top: 0, right: board.columns, bottom: board.rows };
/** Words are drawn at twice the size of the board's small cells. */
const LARGE = 2;
const TAPE_PERIOD_ROWS = 5;
/** A faster plane leaves a longer trail, so speed can be read at a glance. */
const TRAILS = Array.from({ length: 9 }, (_, length) => [...'··::::|||'.slice(0, length + 1)].join('\n'));

export class SkyDecor extends BaseDecor {
  around(view: View, surround: Surround): void {
    const { painter, inks } = view;
    drawClouds(view, surround, 0.8, BOARD);
    drawInstruments(view, surround);
    // Two tapes run down the board's edges, to mark where the sky ends.
    const rows = Math.ceil(surround.bottom - surround.top) + TAPE_PERIOD_ROWS;
    const y = surround.top - TAPE_PERIOD_ROWS + (view.calm ? 0 : wrap(view.playSeconds * 9, TAPE_PERIOD_ROWS));
    const tape = (long: string, short: string): Picture => ({
      name: `tape ${long} ${rows}`,
      columns: 4,
      rows,
      compose(write) {
        for (let row = 0; row < rows; row++) write(row % TAPE_PERIOD_ROWS === 0 ? long : short, 0, row, inks.edge);
      },
    });
    painter.picture(tape('───│', '  ─│'), -4, y);
    painter.picture(tape('│───', '│─  '), board.columns, y);
  }

  behind(view: View): void {
    for (const ink of [view.inks.player, view.inks.danger]) view.painter.prepare(ink);
    drawClouds(view, BOARD, 1);
    this.drawEnemyTrails(view);
    if (view.run.setup.mode !== 'ace') return;
    for (const ink of [view.inks.reward, view.inks.special]) view.painter.prepare(ink);
    view.painter.prepare(view.inks.reward, LARGE);
    drawRecordLine(view);
    drawDiveWarnings(view);
    drawDashArrow(view);
  }

  /** After a crash the letters fly off, and a dim plane stays to show the contact. */
  player(view: View): boolean {
    const hasBurst = !view.calm && view.secondsSinceEnd > FREEZE_SECONDS;
    drawPlayer(view, hasBurst ? 0.55 : 1);
    return true;
  }

  hear({ type, x, y, amount }: GameEvent, view: View): void {
    const { inks } = view;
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
      this.jolt(view, 2, FREEZE_SECONDS);
    } else if (type === 'grazed') {
      particles.label(view, signed(amount), x, y - 5, inks.reward, LARGE, 0.7);
      particles.burst(view, x, y - 1, { glyphs: '*+', ink: inks.reward, count: 10, speed: 30, life: 0.35 });
    } else if (type === 'dashed') {
      for (let step = 0; step < 6; step++) {
        particles.add(view, {
          text: '===',
          ink: inks.special,
          x: x + amount * step * 3,
          y,
          age: -step * 0.025,
          life: 0.35,
        });
      }
    } else if (type === 'stage') {
      particles.label(
        view,
        `SECTOR ${amount}: ${sectorOf(amount).name.toUpperCase()}`,
        board.columns / 2,
        30,
        inks.accent,
        LARGE,
        2.2,
      );
    }
  }

  /** The player's engines: a flame under each wing. */
  protected over({ painter, inks, world, blend, clock }: View): void {
    if (world.outcome !== null) return;
    const { width, height } = world.components.Glyphs;
    const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend) + height[world.player] - 1];
    for (const column of [0.5, width[world.player] - 1.5])
      painter.text(':', x + column, y, inks.player, pulse(clock, 0.45, 0.9, 2.5));
  }

  private drawEnemyTrails({ painter, inks, world, blend }: View): void {
    const { Glyphs, Velocity } = world.components;
    for (const enemy of nodesOf(world, world.stage)) {
      const length = Math.min(TRAILS.length - 1, Math.floor(Velocity.y[enemy] / perSecond(4.5)));
      const [x, y] = [drawnX(world, enemy, blend), drawnY(world, enemy, blend) - length];
      for (const along of [0.14, 0.86])
        painter.text(TRAILS[length], x + Glyphs.width[enemy] * along - 0.5, y, inks.edge);
    }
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
          speedX: (column + 0.5 - width[world.player] / 2) * 9 + this.particles.any(-7, 7),
          speedY: -(height[world.player] - row) * 6 - this.particles.any(2, 12),
          gravity: 24,
          age: -FREEZE_SECONDS,
          life: 2,
        });
      }
    }
  }
}
