import type { GameColours, GamePalettes } from '../../../src/theme/palettes';

function colours(board: string, accent: string, hazard: string): GameColours {
  return { page: board, board, accent, player: accent, hazards: [hazard, hazard, hazard], scenery: accent };
}

export const PALETTES: GamePalettes = {
  dark: colours('#0d1117', '#8ee6a8', '#cfe8ff'),
  light: colours('#f4f7fa', '#0b6335', '#1d4f80'),
  contrast: colours('#000000', '#4dff9f', '#ffffff'),
};
