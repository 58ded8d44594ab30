import { formatTime } from '../../../core/format';
import type { GameLook } from '../../../scenes/draw/game-look';
import { faded, glowingInk, solidInk } from '../../../scenes/draw/inks';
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
  light: { yellow: '#f2c200', rose: '#f0407e' },
  contrast: { yellow: '#ffff00', rose: '#ff6b9d' },
};
/** A fan's draught is no hazard, so it has a colour that none has. */
const AIR: Readonly<Record<ThemeId, Colour>> = { dark: '#8fb8ff', light: '#2450b0', contrast: '#a8c8ff' };
const FACE: Colour = '#140d0b';

export const LOOK: GameLook<FactoryWorld> = {
  inks(palette, theme) {
    const { board, hazards, special, text, danger } = palette;
    const lip = { colour: board, fill: hazards[1] };
    const teeth = { colour: board, fill: danger };
    const reach = { colour: special, fill: faded(palette, special, 0.25) };
    return {
      bailey: { colour: FACE, fill: BOX[theme].yellow },
      reversed: { colour: FACE, fill: BOX[theme].rose },
      wall: { ...solidInk(palette, hazards[0], '#/↑↓', 0.24), glow: 0, except: { '/': lip, '↑': lip, '↓': lip } },
      jaw: { ...solidInk(palette, danger, 'HVA·▪', 0.2), glow: 0, except: { V: teeth, A: teeth } },
      claw: { ...solidInk(palette, danger, '=[@]>/\\', 0.2), except: { '@': teeth } },
      fan: { colour: board, fill: AIR[theme], only: '↑↓' },
      draught: { colour: AIR[theme], only: '↑↓│-=O' },
      slab: { ...solidInk(palette, hazards[2], '=', 0.24), glow: 0 },
      bone: { ...glowingInk(palette, text, '}={'), fill: faded(palette, text, 0.12) },
      'black-box': { ...glowingInk(palette, '#ffffff', ':[?]'), fill: '#000000', except: { ':': reach } },
    };
  },

  upright: { leastColumns: 60 },

  playerInk: ({ components, player }) => (components.Gravity.direction[player] < 0 ? 'reversed' : 'bailey'),

  underLevel(view) {
    drawGoalLines(view);
    drawMachineWarnings(view);
    drawReturningWalls(view);
  },

  overLevel(view) {
    drawMachineMarks(view);
    drawNextGap(view);
    drawCountdowns(view);
  },
};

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
  painter.text(mark.join('\n'), columnsShown - 2, drawnY(world, nearest, blend), inks.accent);
}

/** The score line's countdowns again, beside the box, where the player is looking. */
function drawCountdowns({ painter, inks, world, blend }: View<FactoryWorld>): void {
  if (world.outcome !== null) return;
  const { Reversal, Magic } = world.components;
  const [x, y] = [drawnX(world, world.player, blend), drawnY(world, world.player, blend)];
  const [reversedTicks, magicTicks] = [Reversal.ticksLeft[world.player], Magic.ticksLeft[world.player]];
  if (reversedTicks > 0) painter.text(`↑ ${formatTime(reversedTicks)}`, x - 8, y, inks.text);
  if (magicTicks > 0) painter.text(`* ${formatTime(magicTicks)}`, x - 8, y + 1, inks.special);
}
