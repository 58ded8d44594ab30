import type { GamePalettes } from '../../../theme/palettes';

/** Every plane is a shade of red, and their shapes tell them apart. Divers have the shade of their warning. */
export const PALETTES: GamePalettes = {
  dark: {
    page: '#060c1f',
    board: '#091431',
    accent: '#66d9ff',
    player: '#9cf3ff',
    hazards: ['#ff5585', '#ff5fa8', '#ff5f66'],
    scenery: '#6b93f0',
  },
  light: {
    page: '#d8e4f3',
    board: '#f3f8ff',
    accent: '#0a5794',
    player: '#0066bb',
    hazards: ['#8c0a50', '#7d0f66', '#7d0a3c'],
    scenery: '#3c68b8',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#5ce1ff',
    player: '#5cffff',
    hazards: ['#ff6b95', '#ff5fa8', '#ff5f66'],
    scenery: '#525252',
  },
};
