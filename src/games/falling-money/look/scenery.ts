import type { GameEvent } from '../../../components/events';
import { signed } from '../../../core/format';
import { captionsOf } from '../../../scenes/draw/draw-captions';
import { FREEZE_SECONDS, Scenery } from '../../../scenes/draw/scenery';
import type { View } from '../../../scenes/draw/view';
import type { Ink } from '../../../scenes/text/ink';
import { hasCrates, isRush, type MoneyWorld } from '../components';
import { wordsOf } from '../crate-art';
import { PERKS } from '../perks';
import { MONEY } from '../tables';
import { goalSign } from './goal-marker';
import { PLACES, placeIndex } from './night';
import { SMALL } from './small';

const NOTE_SECONDS = 1.1;

export class MoneyScenery extends Scenery<MoneyWorld> {
  readonly places = PLACES;
  readonly placeIndex = placeIndex;
  override readonly sign = goalSign;
  private lastNote: { text: string; ink: Ink; since: number } | null = null;

  override underLevel(view: View<MoneyWorld>): void {
    const { painter, inks } = view;
    for (const ink of [inks.text, inks.danger, inks.special]) painter.prepare(ink, SMALL);
  }

  /** Sparks fly under the basket or up a wall, and figures stand in the score line, so the sky holds only what falls. */
  onEvent({ type, x, y, amount }: GameEvent, view: View<MoneyWorld>): void {
    const { inks } = view;
    if (type === 'caught' || type === 'dared') {
      const ink = type === 'dared' ? inks.special : inks.text;
      this.note(view, signed(amount), ink);
      this.sparkBelow(view, x, y, '+', ink, 6);
    } else if (type === 'stung' || type === 'spilled') {
      this.note(view, amount < 0 ? signed(amount) : 'OUCH', inks.danger);
      this.sparkBelow(view, x, y, 'x', inks.danger, 12);
      this.startShake(view, 0.3);
    } else if (type === 'forgiven') {
      this.note(view, 'SAVED', inks.special);
      this.sparkBelow(view, x, y, '*', inks.special, 12);
    } else if (type === 'banked') {
      this.note(view, signed(amount), inks.accent);
      this.sparkUpWall(view, x < view.columnsShown / 2, inks.accent);
    } else if (type === 'jackpot' || type === 'medal') {
      for (const isLeft of [true, false]) this.sparkUpWall(view, isLeft, type === 'medal' ? inks.accent : inks.special);
    } else if (type === 'perk-taken' && hasCrates(view.world)) {
      // These two labels come in a break, while the lower sky is empty.
      const [name] = wordsOf(PERKS[amount], view.world.table.perks);
      this.particles.label(view, name, x, y - 1, inks.special, 1, 1);
      this.sparkBelow(view, x, y, '*', inks.special, 16);
    } else if (type === 'shift-started') {
      this.particles.label(view, `SHIFT ${amount}`, view.columnsShown / 2, 18, inks.accent, 1, 1.5);
    } else if (type === 'lost') {
      this.startShake(view, 0.6, FREEZE_SECONDS);
    } else if (type === 'won') {
      this.showerCoins(view);
    }
  }

  override reset(): void {
    super.reset();
    this.lastNote = null;
  }

  /** The last gain or loss, in the gap of a score line. Classic's lower line has none. */
  override overPlayer(view: View<MoneyWorld>): void {
    const { painter, world, playSeconds } = view;
    if (!this.lastNote || playSeconds < this.lastNote.since) return;
    const { text, ink, since } = this.lastNote;
    const alpha = Math.min(1, 3 * (NOTE_SECONDS - (playSeconds - since)));
    if (alpha <= 0) return;
    const row = isRush(world) ? world.table.board.rows - 1 : 0;
    const [left, right] = captionsOf(view).filter((caption) => caption.row === row);
    painter.centred(
      text,
      (world.table.board.columns + left.text.length - right.text.length) / 2,
      row + 0.5,
      ink,
      alpha,
    );
  }

  private note({ playSeconds }: View, text: string, ink: Ink): void {
    this.lastNote = { text, ink, since: playSeconds };
  }

  private sparkBelow(view: View, x: number, y: number, text: string, ink: Ink, count: number): void {
    const { particles } = this;
    for (let spark = 0; spark < count; spark++) {
      const [speedX, speedY] = [particles.between(-count, count), particles.between(0.3, 2)];
      particles.add(view, { text, ink, x, y: y + 0.6, speedX, speedY, life: 0.4, scale: SMALL });
    }
  }

  private sparkUpWall(view: View, isLeft: boolean, ink: Ink): void {
    const { particles } = this;
    const [x, y] = [isLeft ? 0.5 : view.columnsShown - 0.5, view.world.config.board.rows - 2];
    for (let spark = 0; spark < 10; spark++) {
      particles.add(view, { text: '*', ink, x, y, speedY: -particles.between(6, 28), life: 0.6 });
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
