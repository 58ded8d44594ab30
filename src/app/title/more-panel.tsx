import type { JSX } from 'preact';
import { capitalised } from '../../core/format';
import type { GameInfo } from '../../page/catalog/game-info';
import type { Needs } from '../../page/services';
import { chooseFile } from '../../platform/file-picker';
import { Buttons, type Choice, type Choices } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { lastModeOf, mainRanking } from './last-played';
import { askForLink } from './paste-link';

interface MoreProps extends Needs<'catalog' | 'settings' | 'notices' | 'navigation'> {
  onFile(file: File): void;
}

/** All that the title has no button for. */
export function MorePanel(props: MoreProps): JSX.Element {
  const { catalog, settings, navigation, onFile } = props;
  const opens = (label: string, panel: string): Choice => ({ label, onPress: () => navigation.openPanel(panel) });
  const rankingOf = (game: GameInfo): Choice => ({
    label: game.title,
    name: `${game.title} ranking`,
    onPress: () => navigation.openPanel('ranking', mainRanking(catalog, lastModeOf(game, settings), settings)),
  });
  const ownPanels = catalog.games.flatMap(({ title, panels }) =>
    panels ? [[title, panels.map((panel) => opens(capitalised(panel), panel))] as const] : [],
  );
  const groups: (readonly [string, Choices])[] = [
    [
      'With friends',
      [
        opens('All dailies', 'dailies'),
        opens('Challenges', 'challenges'),
        { label: 'Paste a link', onPress: () => askForLink(props) },
      ],
    ],
    ['Rankings', catalog.games.map(rankingOf)],
    ...ownPanels,
    ['Files and backups', [{ label: 'Open a file', onPress: () => chooseFile(onFile) }, opens('Your data', 'data')]],
  ];
  return (
    <Panel title="More" onClose={() => navigation.closePanel()}>
      {groups.map(([heading, choices]) => (
        <section key={heading} class="stack">
          <h2>{heading}</h2>
          <Buttons choices={choices} />
        </section>
      ))}
    </Panel>
  );
}
