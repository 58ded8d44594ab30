import type { GamePalettes } from '../../../theme/palettes';

/** All that ends a run is one teal, far from both of Bailey's colours. */
export const PALETTES: GamePalettes = {
  dark: {
    page: '#0e0908',
    board: '#140d0b',
    accent: '#ffb454',
    player: '#ffd633',
    hazards: ['#35cde0', '#35cde0', '#35cde0'],
    scenery: '#e08a52',
  },
  light: {
    page: '#ece0d0',
    board: '#fff9ee',
    accent: '#874400',
    player: '#6b4e00',
    hazards: ['#006585', '#006585', '#006585'],
    scenery: '#9a5a2a',
  },
  contrast: {
    page: '#000000',
    board: '#000000',
    accent: '#ffc266',
    player: '#ffff00',
    hazards: ['#1fd0f0', '#1fd0f0', '#1fd0f0'],
    scenery: '#525252',
  },
};
