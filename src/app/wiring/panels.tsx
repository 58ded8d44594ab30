import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { followClock } from '../../page/clock';
import type { OpenPanel } from '../../page/navigation';
import type { Screen } from '../../page/screen';
import type { Services } from '../../page/services';
import type { Setup } from '../../runs/setup/mode';
import { loadGamePage } from './load-game-page';
import { openFile } from './screens';

/** The ranking is the panel that is opened most, and has the most to read before it can show anything. */
export function preloadRanking(): Promise<unknown> {
  return import('../ranking/ranking-panel');
}

/** Fetches a panel, and hands it what it uses. `beneath` is the screen that it opens over. */
export async function loadPanel(
  services: Services,
  panel: OpenPanel,
  beneath: ReadonlySignal<Screen>,
): Promise<JSX.Element | null> {
  const { name, visit } = panel;
  if (name === 'settings') {
    const { SettingsPanel } = await import('../settings/settings-panel');
    return <SettingsPanel {...services} />;
  }
  if (name === 'more') {
    const { MorePanel } = await import('../title/more-panel');
    return <MorePanel {...services} onFile={(file) => openFile(services, file)} />;
  }
  // Every other panel reads what is stored, which loads beside it.
  const withNeeds = async <Part,>(loading: Promise<Part>) => {
    const [part, stored] = await Promise.all([loading, services.loadStorage()]);
    return [part, { ...services, ...stored, visit }] as const;
  };
  switch (name) {
    case 'data': {
      const [{ DataPanel }, needs] = await withNeeds(import('../data/data-panel'));
      return <DataPanel {...needs} />;
    }
    case 'ranking': {
      const [{ RankingPanel }, needs] = await withNeeds(import('../ranking/ranking-panel'));
      const ranking = panel.ranking ?? beneath.peek().ranking?.();
      return ranking ? <RankingPanel {...needs} ranking={ranking} /> : null;
    }
    case 'challenges': {
      const [{ ChallengesPanel }, needs] = await withNeeds(import('../challenge/challenges-panel'));
      return <ChallengesPanel {...needs} />;
    }
    case 'dailies': {
      const [{ DailiesPanel }, needs] = await withNeeds(import('../daily/dailies-panel'));
      return <DailiesPanel {...needs} nowMs={followClock(needs)} />;
    }
    case 'practice': {
      const [{ loadPracticePanel }, needs] = await withNeeds(import('../practice/practice-panel'));
      return loadPracticePanel(beneath.peek().plan?.(), needs);
    }
    default: {
      const game = services.catalog.games.find(({ panels }) => panels?.includes(name));
      const [page, needs] = await withNeeds(loadGamePage(game?.id ?? ''));
      const setupBeneath = (): Setup | undefined => beneath.peek().setup?.();
      return page.openPanel?.(name, { ...needs, setupBeneath, onFile: (file) => openFile(services, file) }) ?? null;
    }
  }
}
