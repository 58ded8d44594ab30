import { slideOf } from '../../../scenes/draw/draw-world';
import type { GameLook } from '../../../scenes/draw/game-look';
import { faded, glowingInk, solidInk } from '../../../scenes/draw/inks';
import { drawnX, type View } from '../../../scenes/draw/view';
import { isRush, type MoneyWorld } from '../components';
import { shiftProgress } from '../shifts';
import { MONEY, RUBBISH } from '../tables';
import { BANK_SIGN, drawBarrierLights, drawLoad } from './load';
import { drawBasketPerks, drawCrateBackings } from './perks';

/** Gold is a coin, red is rubbish, green is you and what you have banked, white is the load, and purple is a perk. */
export const LOOK: GameLook<MoneyWorld> = {
  inks(palette) {
    const { player, accent, reward, special, hazards, glow } = palette;
    const rubbish = { colour: hazards[0], fill: faded(palette, hazards[0], 0.26), enlarge: 2.5 };
    return {
      basket: { ...solidInk(palette, player, 'U\\_/'), glow, enlarge: 1.15 },
      barrier: { colour: faded(palette, accent, 0.75), fill: faded(palette, accent, 0.14), only: '|' },
      'lit-barrier': { colour: palette.board, fill: accent, only: BANK_SIGN },
      crate: {
        colour: palette.text,
        except: Object.fromEntries([...'┌─┐│└┘█'].map((edge) => [edge, { colour: special }])),
      },
      line: { ...glowingInk(palette, reward, MONEY + RUBBISH), except: { [RUBBISH]: rubbish } },
    };
  },

  underLevel(view) {
    const { painter, inks, world, blend } = view;
    // A plumb line shows which things are over the basket, all the way up.
    const plumb = `${'│'.repeat(world.components.Glyphs.width[world.player])}\n`;
    painter.text(plumb.repeat(world.table.sky.rows - 1), drawnX(world, world.player, blend), 1, inks.far, 0.55);
    drawShiftEnd(view);
    drawCrateBackings(view);
  },

  overLevel(view) {
    drawLoad(view);
    drawBasketPerks(view);
    drawBarrierLights(view);
  },
};

/** A line that falls with the sky, and ends the shift when it reaches the basket. */
function drawShiftEnd(view: View<MoneyWorld>): void {
  const { painter, inks, world } = view;
  if (!isRush(world)) return;
  const { sky } = world.table;
  const { linesLeft } = shiftProgress(world);
  if (linesLeft >= sky.rows) return;
  // The words go before they reach the basket.
  const words = linesLeft > 1 ? ' SHIFT ENDS ' : '';
  const rule = '─'.repeat((sky.columns - words.length) / 2);
  painter.text(rule + words + rule, 1, sky.rows - linesLeft + slideOf(view), inks.accent, 0.8);
}
