import { formatTime } from '../../../core/format';
import type { GameLook } from '../../../scenes/draw/game-look';
import { glowingInk, solidInk } from '../../../scenes/draw/inks';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { Colour } from '../../../theme/colour';
import type { ThemeId } from '../../../theme/palettes';
import type { FactoryWorld } from '../components';
import { willReturn } from '../systems/magic';
import { drawGoalLines } from './goal-lines';
import { drawMachineMarks, drawMachineWarnings } from './machines';

/** Bailey's box is yellow, and rose red while gravity is reversed. */
const BOX: Readonly<Record<ThemeId, { readonly yellow: Colour; readonly rose: Colour }>> = {
  dark: { yellow: '#ffd633', rose: '#ff4d88' },
  light: { yellow: '#f2c200', rose: '#ff70a0' },
  contrast: { yellow: '#ffff00', rose: '#ff6b9d' },
};
/** The light theme's rose is too pale for words. */
const ROSE_ON_PAPER: Colour = '#c2185b';
const FACE: Colour = '#140d0b';

export const LOOK: GameLook<FactoryWorld> = {
  inks(palette, theme) {
    const { board, hazards, text, muted } = palette;
    const { yellow, rose } = BOX[theme];
    const [teal] = hazards;
    const brick = { ...solidInk(palette, teal, '#/↑↓=', 0.24), glow: 0 };
    // Edges and machines are in reverse, so that they stand out from the walls.
    const steel = { colour: board, fill: teal };
    const black = { colour: rose, fill: '#000000' };
    const bone = (shownAs: string) => ({ colour: text, shownAs });
    return {
      bailey: { colour: FACE, fill: yellow },
      reversed: { colour: FACE, fill: rose },
      wall: { ...brick, except: { '/': steel, '↑': steel, '↓': steel } },
      slab: brick,
      jaw: { ...steel, only: 'HVA·▪' },
      claw: { ...steel, only: '=[@]>/\\' },
      /** Where a machine is about to strike. */
      strike: { colour: teal, only: ':>*#+─' },
      // A draught is no hazard, so it has no colour.
      fan: { colour: board, fill: muted, only: '↑↓' },
      draught: { colour: muted, only: '▄█▀-=O' },
      bone: { ...glowingInk(palette, text, '}={'), except: { '}': bone('⊐'), '=': bone('━'), '{': bone('⊏') } },
      // It shows ! since ? would promise a prize, and is rose since touching it turns Bailey rose.
      'black-box': {
        ...black,
        only: ':[?]',
        except: { ':': { ...black, shownAs: '·' }, '?': { ...black, shownAs: '!' } },
      },
      reversal: { colour: theme === 'light' ? ROSE_ON_PAPER : rose },
    };
  },

  upright: { leastColumns: 60 },

  playerInk: ({ components, player }) => (components.Gravity.direction[player] < 0 ? 'reversed' : 'bailey'),

  underLevel(view) {
    drawGoalLines(view);
    drawMachineWarnings(view);
    drawReturningWalls(view);
    drawBlackBoxRims(view);
  },

  overPlayer: drawCountdowns,

  overLevel(view) {
    drawMachineMarks(view);
    drawNextGap(view);
  },
};

/** A rim just outside each black box, which would otherwise be lost on a dark board. */
function drawBlackBoxRims({ painter, inks, world, blend, columnsShown }: View<FactoryWorld>): void {
  const { width, height } = world.table.shapes.blackBox;
  const rim = ` ${'▁'.repeat(width)}\n${`▕${' '.repeat(width)}▏\n`.repeat(height)} ${'▔'.repeat(width)}`;
  for (const box of world.queries.blackBoxes) {
    const x = drawnX(world, box, blend);
    if (x >= columnsShown || world.components.Glyphs.hidden[box]) continue;
    painter.text(rim, x - 1, drawnY(world, box, blend) - 1, inks.named.reversal);
  }
}

/** As Magic time ends, the outline of all that it is about to give back. */
function drawReturningWalls({ painter, inks, world, blend, columnsShown }: View<FactoryWorld>): void {
  const { Glyphs, Magic } = world.components;
  const ticksLeft = Magic.ticksLeft[world.player];
  if (ticksLeft === 0 || ticksLeft > Magic.warningTicks[world.player]) return;
  for (const entity of world.queries.vanishing) {
    const x = drawnX(world, entity, blend);
    if (x >= columnsShown || !willReturn(world, entity)) continue;
    painter.text(Glyphs.text[entity].replace(/\S/g, ':'), x, drawnY(world, entity, blend), inks.special, 0.7);
  }
}

/** Where the board is cropped, a bracket at its edge marks the gap of the nearest wall in the hidden part. */
function drawNextGap({ painter, inks, world, blend, columnsShown }: View<FactoryWorld>): void {
  const { Glyphs } = world.components;
  let [nearest, nearestX] = [0, world.table.board.columns];
  for (const wall of world.queries.walls) {
    const x = drawnX(world, wall, blend);
    const isComing = !Glyphs.hidden[wall] || willReturn(world, wall);
    if (isComing && x >= columnsShown && x < nearestX) [nearest, nearestX] = [wall, x];
  }
  if (nearest === 0) return;
  const isOpen = Glyphs.text[nearest].split('\n').map((line) => line.trim() === '');
  const mark = isOpen.map((open, row) => (open ? ' >' : isOpen[row + 1] || isOpen[row - 1] ? '──' : ''));
  painter.text(mark.join('\n'), columnsShown - 2, drawnY(world, nearest, blend), inks.named.strike);
}

/** The score line's countdowns again, beside the box, where the player is looking. */
function drawCountdowns({ painter, inks, world, blend }: View<FactoryWorld>): void {
  if (world.outcome !== null) return;
  const { Reversal, Magic } = world.components;
  const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend)];
  const [reversedTicks, magicTicks] = [Reversal.ticksLeft[world.player], Magic.ticksLeft[world.player]];
  if (reversedTicks > 0) painter.text(`↑ ${formatTime(reversedTicks)}`, x - 8, y, inks.named.reversal);
  if (magicTicks > 0) painter.text(`* ${formatTime(magicTicks)}`, x - 8, y + 1, inks.special);
}
