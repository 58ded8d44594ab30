import { GAMES, type GameId } from '../games/catalog';
import { paletteOf, type ThemeId } from '../theme/palettes';

const SHARED_WITH_CSS = ['page', 'board', 'text', 'muted', 'accent', 'reward', 'danger', 'special'] as const;

/** Hands the scenes' palette to the style sheets, so that menus and games are one picture. */
export function applyTheme(theme: ThemeId, game: GameId | null, isCalm: boolean): void {
  const { style, dataset } = document.documentElement;
  if (dataset.theme === theme && dataset.game === (game ?? '') && dataset.calm === String(isCalm)) return;
  Object.assign(dataset, { theme, game: game ?? '', calm: isCalm });
  const palette = paletteOf(theme, game);
  for (const name of SHARED_WITH_CSS) style.setProperty(`--${name}`, palette[name]);
  for (const { id } of GAMES) style.setProperty(`--${id}`, paletteOf(theme, id).accent);
  style.setProperty('--glow', `${palette.glow * 55}%`);
  style.colorScheme = theme === 'light' ? 'light' : 'dark';
}
