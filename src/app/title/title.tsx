import { type Signal, signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { Catalog } from '../../games/catalog';
import { DAILY } from '../../games/choices';
import type { GameManifest } from '../../games/manifest';
import { chooseFile } from '../../platform/files';
import type { SettingsStore } from '../../platform/settings-store';
import type { RunStore } from '../../platform/storage/run-store';
import type { RankingId } from '../../records/ranking';
import { SEEDS } from '../../runs/level';
import { type ModeInfo, type ModeName, newestRules } from '../../runs/mode';
import type { Stage } from '../../scenes/stage';
import { Button, Buttons } from '../../ui/button';
import { useDefaultFocus } from '../../ui/focus';
import { KeyNames, Keys } from '../../ui/keys';
import { gameRoute } from '../address';
import type { Navigation } from '../navigation';
import type { Notices } from '../notices';
import type { Screen } from '../screen';
import { useAnswer } from '../use-answer';
import type { Visit } from '../visit';
import { Logo } from './logo';
import './title.css';

interface TitleNeeds {
  readonly catalog: Catalog;
  readonly settings: SettingsStore;
  readonly notices: Notices;
  readonly navigation: Navigation;
  readonly visit: Visit;
  loadStage(): Promise<Stage>;
  loadStore(): Promise<RunStore>;
  onFile(file: File): void;
}

interface TitleProps extends TitleNeeds {
  /** The title works at once. Its demonstrations and records fill in as these arrive. */
  readonly stage: Signal<Stage | null>;
  /** A new object each time that the stored runs change. */
  readonly runs: Signal<{ readonly store: RunStore } | null>;
}

export function openTitle(needs: TitleNeeds): Screen {
  const { catalog, settings, notices, visit } = needs;
  const stage = signal<Stage | null>(null);
  const runs: TitleProps['runs'] = signal(null);
  notices.attempt(async () => {
    const loaded = await needs.loadStage();
    visit.signal.throwIfAborted();
    visit.onEnd(() => loaded.clear());
    loaded.showTitle();
    stage.value = loaded;
  });
  notices.attempt(async () => {
    const store = await needs.loadStore();
    visit.signal.throwIfAborted();
    visit.onEnd(store.onChange(() => (runs.value = { store })));
    runs.value = { store };
  });
  return {
    view: <Title key={visit} {...needs} stage={stage} runs={runs} />,
    phase: () => 'menu',
    ranking: () => mainRanking(catalog, catalog.modeNames[0], settings),
  };
}

function Title(props: TitleProps): JSX.Element {
  const { catalog, settings, navigation, onFile } = props;
  const confirmKeys = useContext(KeyNames)('confirm');
  const lastPlayed = settings.current.peek().lastPlayed.filter((name) => catalog.findInfo(name));
  const [first = catalog.modeNames[0]] = lastPlayed;
  return (
    <div class="menu" ref={useDefaultFocus<HTMLDivElement>()}>
      <Logo />
      <div class="cabinets">
        {catalog.games.map((game, slot) => {
          const lastMode = lastPlayed.find((name) => name.game === game.id)?.mode ?? game.modes[0].id;
          return <Cabinet key={game.id} {...props} {...{ game, slot, lastMode }} isDefault={game.id === first.game} />;
        })}
      </div>
      <Buttons
        choices={[
          { label: 'Settings', onPress: () => navigation.openPanel('settings') },
          { label: 'Your data', onPress: () => navigation.openPanel('data') },
          { label: 'Open a file', onPress: () => chooseFile(onFile) },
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

interface CabinetProps extends TitleProps {
  readonly game: GameManifest;
  readonly slot: number;
  readonly lastMode: string;
  readonly isDefault: boolean;
}

/** A game's modes side by side, under a screen on which the pilot plays the selected one. */
function Cabinet(props: CabinetProps): JSX.Element {
  const { catalog, settings, notices, navigation, visit, game, slot, lastMode, isDefault } = props;
  const selected = useSignal(lastMode);
  const name = { game: game.id, mode: selected.value };
  const title = catalog.titleOf(name);
  const glass = useRef<HTMLDivElement>(null);
  const stage = props.stage.value;
  useAnswer(
    notices,
    async (signal) => {
      if (!stage) return;
      const cabinet = await (await import('./demonstrate')).loadCabinet(catalog, name);
      for (const each of [signal, visit.signal]) each.throwIfAborted();
      stage.showCabinet(slot, { ...cabinet, screen: () => glass.current?.getBoundingClientRect() });
    },
    [stage, name.mode],
  );
  const daily = gameRoute(name, { kind: SEEDS.name, id: DAILY });
  return (
    <section class="cabinet" aria-label={game.title} style={{ '--accent': `var(--cabinet-${slot}, var(--text))` }}>
      <h2 class="marquee">{game.title}</h2>
      {/* The canvas shows through it. A click is the same as one on the selected mode's button. */}
      <div class="glass" ref={glass} aria-hidden="true" onClick={() => navigation.go(gameRoute(name))} />
      <div class="modes">
        {game.modes.map((info) => (
          <ModeButton key={info.id} {...props} {...{ info, selected }} isDefault={isDefault && info.id === lastMode} />
        ))}
      </div>
      <Buttons
        choices={[
          catalog.modeInfo(name).levelKinds.includes(SEEDS.name)
            ? { label: 'Daily', name: `${title} daily`, onPress: () => navigation.go(daily) }
            : { label: 'Rooms', name: `${title} rooms`, onPress: () => navigation.openPanel('rooms') },
          {
            label: 'Ranking',
            name: `${title} ranking`,
            onPress: () => navigation.openPanel('ranking', mainRanking(catalog, name, settings)),
          },
        ]}
      />
    </section>
  );
}

function ModeButton(props: CabinetProps & { readonly info: ModeInfo; readonly selected: Signal<string> }): JSX.Element {
  const { catalog, settings, notices, navigation, game, info, selected, isDefault } = props;
  const name = { game: game.id, mode: info.id };
  const runs = props.runs.value;
  const { speed } = settings.current.value;
  const progress = useAnswer(
    notices,
    async () =>
      runs && notices.fromStorage((await import('./progress')).describeProgress(runs.store, name, info, speed), null),
    [runs, speed],
  );
  return (
    <Button
      label={info.title}
      name={info === game.modes[0] ? `Play ${game.title}: ${info.title}` : catalog.titleOf(name)}
      description={`${info.pitch} ${progress ?? ''}`}
      class={selected.value === info.id ? 'mode selected' : 'mode'}
      isDefault={isDefault}
      onPoint={() => (selected.value = info.id)}
      onPress={() => navigation.go(gameRoute(name))}
    >
      <span class="record">{progress}</span>
      <span class="pitch">{info.pitch}</span>
    </Button>
  );
}

function mainRanking(catalog: Catalog, { game, mode }: ModeName, settings: SettingsStore): RankingId {
  const rules = newestRules(catalog.modeInfo({ game, mode }));
  return { game, mode, rules, speed: settings.current.peek().speed, level: null };
}
