import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { followClock } from '../../page/clock';
import type { Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { loadLate } from '../../platform/load-late';
import type { Stage } from '../../scenes/stage/stage';
import { Buttons } from '../../ui/button';
import { useDefaultFocus } from '../../ui/focus';
import { KeyNames, Keys } from '../../ui/keys';
import { Today, type TodayProps } from '../daily/today';
import { Cabinet, type CabinetProps } from './cabinet';
import { lastModeOf, mainRanking } from './last-played';
import { Logo } from './logo';
import './title.css';

type TitleNeeds = Needs<
  'keyboard' | 'catalog' | 'settings' | 'notices' | 'navigation' | 'visit' | 'loadStage' | 'loadStorage'
>;

export type TitleProps = TitleNeeds & Pick<CabinetProps, 'stage'> & Pick<TodayProps, 'runs' | 'nowMs'>;

export function openTitle(needs: TitleNeeds): Screen {
  const { catalog, settings, notices, visit } = needs;
  const stage = signal<Stage | null>(null);
  const runs = signal<TitleProps['runs']['value']>(null);
  notices.guard(async () => {
    const loaded = await needs.loadStage();
    visit.signal.throwIfAborted();
    visit.onEnd(() => loaded.clear());
    loaded.showTitle();
    stage.value = loaded;
  });
  notices.guard(async () => {
    const storage = await needs.loadStorage();
    visit.signal.throwIfAborted();
    visit.onEnd(storage.store.onChange(() => (runs.value = { ...storage })));
    runs.value = storage;
  });
  const onPaste = ({ clipboardData }: ClipboardEvent): void => {
    const text = clipboardData?.getData('text');
    if (!text || needs.navigation.panel.peek() || notices.question.peek()) return;
    notices.guard(async () => {
      const { openPasted } = await loadLate(import('./paste-link'));
      visit.signal.throwIfAborted();
      openPasted(needs, text);
    });
  };
  addEventListener('paste', onPaste, { signal: visit.signal, capture: true });
  return {
    view: <Title key={visit} {...needs} stage={stage} runs={runs} nowMs={followClock(needs)} />,
    phase: () => 'menu',
    ranking: () => mainRanking(catalog, catalog.modeNames[0], settings),
  };
}

export function Title(props: TitleProps): JSX.Element {
  const { catalog, settings, navigation } = props;
  const confirmKeys = useContext(KeyNames)('confirm');
  const first = settings.current.peek().lastPlayed.find((name) => catalog.findInfo(name)) ?? catalog.modeNames[0];
  const toured = catalog.modeNames.find(({ game }) => catalog.manifest(game).loadTour);
  return (
    <div class="menu" ref={useDefaultFocus<HTMLDivElement>()}>
      <Logo />
      <Today {...props} />
      <div class="cabinets">
        {catalog.games.map((game, slot) => {
          const lastMode = lastModeOf(game, settings).mode;
          return <Cabinet key={game.id} {...props} {...{ game, slot, lastMode }} isDefault={game.id === first.game} />;
        })}
      </div>
      <Buttons
        choices={[
          { label: 'Party', onPress: () => navigation.go({ kind: 'party', seats: '' }) },
          toured && { label: 'How it works', onPress: () => navigation.go({ ...toured, kind: 'game', isTour: true }) },
          { label: 'Settings', onPress: () => navigation.openPanel('settings') },
          { label: 'More', onPress: () => navigation.openPanel('more') },
        ]}
      >
        {confirmKeys.length > 0 && (
          <p class="muted hints">
            <Keys keys={['←', '→', '↑', '↓']} /> choose
          </p>
        )}
      </Buttons>
    </div>
  );
}
