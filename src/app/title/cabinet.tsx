import { type ReadonlySignal, type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { gameRoute } from '../../page/address';
import type { GameInfo } from '../../page/catalog/game-info';
import type { Needs } from '../../page/services';
import { useAnswer } from '../../page/use-answer';
import type { RunStore } from '../../platform/storage/run-store';
import type { ModeInfo } from '../../runs/setup/mode';
import type { Stage } from '../../scenes/stage/stage';
import { Button } from '../../ui/button';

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
  const { catalog, notices, navigation, visit, game, slot, lastMode, isDefault } = props;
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
    async () => runs && notices.fromStorage((await import('./medal-shelf')).readShelf(runs.store, name, speed), null),
    [runs, speed],
  );
  return (
    <Button
      label={info.title}
      name={info === game.modes[0] ? `Play ${game.title}: ${info.title}` : catalog.titleOf(name)}
      description={`${info.pitch} ${progress?.words ?? ''} ${progress?.medal ?? ''}`}
      class={selected.value === info.id ? 'mode selected' : 'mode'}
      isDefault={isDefault}
      onPoint={() => (selected.value = info.id)}
      onPress={() => navigation.go(gameRoute(name))}
    >
      <span class="shelf">{progress?.shelf}</span>
      <span class={progress?.words ? 'record' : 'pitch'}>{progress?.words ?? info.pitch}</span>
    </Button>
  );
}
