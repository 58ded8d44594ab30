import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameInfo } from '../../page/catalog/game-info';
import { paletteOf, type ThemeId } from '../../theme/palettes';

const SHARED_WITH_CSS = ['page', 'board', 'text', 'muted', 'accent', 'reward', 'danger', 'special'] as const;

/** Hands the scenes' palette to the style sheets, so that menus and games are one picture. */
export function applyTheme(
  games: readonly GameInfo[],
  open: GameInfo | undefined,
  theme: ThemeId,
  reducesMotion: boolean,
): void {
  const { style, dataset } = document.documentElement;
  Object.assign(dataset, { theme, game: open?.id ?? '', reducedMotion: reducesMotion });
  for (const [name, value] of Object.entries(themeVariables(games, open, theme))) style.setProperty(name, value);
}

export function themeVariables(
  games: readonly GameInfo[],
  open: GameInfo | undefined,
  theme: ThemeId,
): Record<string, string> {
  const palette = paletteOf(theme, open?.palettes);
  return Object.fromEntries([
    ...SHARED_WITH_CSS.map((name) => [`--${name}`, palette[name]]),
    ...games.map(({ palettes }, slot) => [`--cabinet-${slot}`, palettes[theme].accent]),
    ['--glow', `${palette.glow * 55}%`],
    ['color-scheme', theme === 'light' ? 'light' : 'dark'],
  ]);
}

export function prefersReducedMotion(): ReadonlySignal<boolean> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const prefers = signal(query.matches);
  query.addEventListener('change', () => (prefers.value = query.matches));
  return prefers;
}
