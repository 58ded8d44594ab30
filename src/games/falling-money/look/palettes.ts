import type { GamePalettes } from '../../../theme/palettes';

export const PALETTES: GamePalettes = {
  dark: {
    page: '#06121a',
    board: '#040b0e',
    accent: '#52f2a8',
    player: '#7dffc4',
    hazards: ['#ff6659', '#ff6659', '#ff6659'],
    scenery: '#3fb6b0',
  },
  light: {
    page: '#dfeae4',
    board: '#fbfdf7',
    accent: '#06643c',
    player: '#06643c',
    hazards: ['#b81d13', '#b81d13', '#b81d13'],
    scenery: '#2a6f6a',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#4dff9f',
    player: '#ffffff',
    hazards: ['#ff7b72', '#ff7b72', '#ff7b72'],
    scenery: '#525252',
  },
};
