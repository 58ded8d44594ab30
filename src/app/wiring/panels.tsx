import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { PanelNeeds } from '../../page/catalog/game-page';
import { followClock } from '../../page/clock';
import type { OpenPanel } from '../../page/navigation';
import type { Screen } from '../../page/screen';
import type { Services } from '../../page/services';
import { loadGamePage } from './load-game-page';
import { openFile } from './screens';

/** It is the panel that is opened most, and has the most to read before it can show anything. */
export function preloadRanking(): Promise<unknown> {
  return import('../ranking/ranking-panel');
}

/** Fetches a panel, and hands it what it uses. `beneath` is the screen that it opens over. */
export async function loadPanel(
  services: Services,
  panel: OpenPanel,
  beneath: ReadonlySignal<Screen>,
): Promise<JSX.Element | null> {
  const { catalog, settings, keyLabels, speaker, notices, navigation, loadStorage } = services;
  const { visit } = panel;
  const onClose = (): void => navigation.closePanel();
  switch (panel.name) {
    case 'settings': {
      const { SettingsPanel } = await import('../settings/settings-panel');
      return <SettingsPanel {...{ settings, keyLabels, speaker, notices, onClose }} />;
    }
    case 'data': {
      const [{ DataPanel }, { store }] = await Promise.all([import('../data/data-panel'), loadStorage()]);
      return <DataPanel {...{ store, settings, notices, onClose }} />;
    }
    case 'ranking': {
      const [{ RankingPanel }, { store, sharing }] = await Promise.all([
        import('../ranking/ranking-panel'),
        loadStorage(),
      ]);
      const ranking = panel.ranking ?? beneath.peek().ranking?.();
      return ranking ? <RankingPanel {...{ catalog, store, sharing, notices, navigation, visit, ranking }} /> : null;
    }
    case 'challenges': {
      const [{ ChallengesPanel }, stored] = await Promise.all([import('../challenge/challenges-panel'), loadStorage()]);
      return <ChallengesPanel {...{ ...stored, catalog, settings, notices, navigation }} />;
    }
    case 'dailies': {
      const [{ DailiesPanel }, stored] = await Promise.all([import('../daily/dailies-panel'), loadStorage()]);
      return (
        <DailiesPanel
          {...{ ...stored, catalog, settings, notices, navigation }}
          nowMs={followClock({ ...services, visit })}
        />
      );
    }
    default: {
      const game = catalog.games.find(({ panels }) => panels?.includes(panel.name));
      const [page, stored] = await Promise.all([game && loadGamePage(game.id), loadStorage()]);
      const needs: PanelNeeds = {
        ...{ ...stored, catalog, settings, notices, navigation, visit },
        setupBeneath: () => beneath.peek().setup?.(),
        onFile: (file) => openFile(services, file),
      };
      return page?.openPanel?.(panel.name, needs) ?? null;
    }
  }
}
