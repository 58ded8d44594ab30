import { signal } from '@preact/signals';
import { renderToString } from 'preact-render-to-string';
import { GAMES } from '../../games';
import { Catalog } from '../../page/catalog/catalog';
import { DEFAULT_SETTINGS } from '../../records/settings';
import { KeyNames } from '../../ui/keys';
import { themeVariables } from '../wiring/theme';
import { Title, type TitleProps } from './title';

// The build runs this in Node (see build/page-head.ts), so that the menu can be read before the script arrives.

export { holdPresses, startEarly } from './before-script';

/** Each game's modes, by their ids. */
export const MODE_IDS = Object.fromEntries(GAMES.map(({ id, modes }) => [id, modes.map((mode) => mode.id)]));

/** The title as a first visit sees it. No effect or handler runs here, so it needs none of the page's services. */
export function titleHtml(): string {
  const settings = { current: signal(DEFAULT_SETTINGS) };
  const props = { catalog: new Catalog(GAMES), settings, stage: signal(null), runs: signal(null), nowMs: signal(null) };
  return renderToString(
    <KeyNames value={(command) => (command === 'confirm' ? ['Space'] : [])}>
      <Title {...(props as unknown as TitleProps)} />
    </KeyNames>,
  );
}

/** The colours that the script would set, in each theme. */
export function themeStyles(): string {
  const blocks = (['dark', 'light', 'contrast'] as const).map((theme) => {
    const variables = Object.entries(themeVariables(GAMES, undefined, theme)).map((pair) => pair.join(':'));
    return `:root${theme === DEFAULT_SETTINGS.theme ? '' : `[data-theme=${theme}]`}{${variables.join(';')}}`;
  });
  return blocks.join('');
}
