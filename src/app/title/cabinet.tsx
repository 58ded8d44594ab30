import { type ReadonlySignal, type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { gameRoute } from '../../page/address';
import type { Catalog } from '../../page/catalog/catalog';
import type { GameInfo } from '../../page/catalog/game-info';
import type { Needs } from '../../page/services';
import { useAnswer } from '../../page/use-answer';
import type { SettingsStore } from '../../platform/settings-store';
import type { RunStore } from '../../platform/storage/run-store';
import type { RankingQuery } from '../../records/ranking';
import { SEEDS } from '../../runs/setup/level';
import { type ModeInfo, type ModeName, newestRules } from '../../runs/setup/mode';
import type { Stage } from '../../scenes/stage/stage';
import { Button, Buttons } from '../../ui/button';
import { todayRoute } from '../daily/play-daily';

export interface CabinetProps extends Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'visit'> {
  /** A cabinet works at once. Its demonstration and records fill in as these two arrive. */
  readonly stage: Signal<Stage | null>;
  /** A new object each time that the stored runs change. */
  readonly runs: ReadonlySignal<{ readonly store: RunStore } | null>;
  readonly game: GameInfo;
  readonly slot: number;
  readonly lastMode: string;
  readonly isDefault: boolean;
}

/** A game's modes as equals, under a screen on which the pilot plays the selected one. */
export function Cabinet(props: CabinetProps): JSX.Element {
  const { catalog, settings, notices, navigation, visit, game, slot, lastMode, isDefault } = props;
  const selected = useSignal(lastMode);
  const name = { game: game.id, mode: selected.value };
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
  const ranking = (): RankingQuery => mainRanking(catalog, { game: game.id, mode: lastMode }, settings);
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
          game.modes[0].levelKinds.includes(SEEDS.name) && {
            label: 'Daily',
            name: `${game.title} daily`,
            onPress: () => navigation.go(todayRoute({ game: game.id, mode: game.modes[0].id })),
          },
          {
            label: 'Ranking',
            name: `${game.title} ranking`,
            onPress: () => navigation.openPanel('ranking', ranking()),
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

export function mainRanking(catalog: Catalog, { game, mode }: ModeName, settings: SettingsStore): RankingQuery {
  const rules = newestRules(catalog.modeInfo({ game, mode }));
  return { game, mode, rules, speed: settings.current.peek().speed };
}
