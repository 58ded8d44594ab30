import type { JSX } from 'preact';
import { GAMES, type GameId, type GameInfo, type ModeName } from '../games/catalog';
import { Button, Keys, type KeysFor } from './button';
import { useDefaultFocus } from './focus';
import { Logo } from './logo';

interface MenuProps {
  readonly records: Partial<Record<GameId, string>>;
  readonly keysFor: KeysFor;
  onPlay(name: ModeName, seed?: 'daily'): void;
  onRanking(game: GameId): void;
  onPanel(panel: 'settings' | 'data'): void;
  onOpenFile(): void;
}

export function Menu(props: MenuProps): JSX.Element {
  const { keysFor, onPanel, onOpenFile } = props;
  return (
    <div class="menu" ref={useDefaultFocus<HTMLDivElement>()}>
      <Logo />
      <div class="cabinets">
        {GAMES.map((game) => (
          <Cabinet key={game.id} game={game} {...props} />
        ))}
      </div>
      <div class="row footer">
        <Button label="Settings" onPress={() => onPanel('settings')} />
        <Button label="Your data" onPress={() => onPanel('data')} />
        <Button label="Open a file" onPress={onOpenFile} />
        {keysFor('confirm').length > 0 && (
          <p class="muted hints">
            <Keys keys={['←', '→', '↑', '↓']} /> choose <Keys keys={keysFor('confirm')} /> play
          </p>
        )}
      </div>
    </div>
  );
}

/** Where a cabinet's screen is on the page. The canvas shows through it. */
export function cabinetScreen(game: GameId): DOMRect | undefined {
  return document.getElementById(`screen-${game}`)?.getBoundingClientRect();
}

function Cabinet({ game, records, onPlay, onRanking }: MenuProps & { readonly game: GameInfo }): JSX.Element {
  const { id, title, tagline, modes } = game;
  const classic: ModeName = { game: id, mode: 'classic' };
  return (
    <section class="cabinet" aria-label={title} style={{ '--accent': `var(--${id})` }}>
      <button
        type="button"
        class="play"
        aria-label={`Play ${title}. ${tagline}`}
        data-default={game === GAMES[0] ? '' : undefined}
        onClick={() => onPlay(classic)}
      >
        <span class="marquee">{title}</span>
        <span class="glass" id={`screen-${id}`} />
        <span class="tagline">{tagline}</span>
      </button>
      <p class="record">{records[id] ?? '\u00a0'}</p>
      <div class="row">
        {modes.slice(1).map((mode) => (
          <Button
            key={mode.id}
            label={mode.title}
            name={`${title}: ${mode.title}`}
            onPress={() => onPlay({ game: id, mode: mode.id })}
          />
        ))}
        <Button label="Daily" name={`${title} daily`} onPress={() => onPlay(classic, 'daily')} />
        <Button label="Ranking" name={`${title} ranking`} onPress={() => onRanking(id)} />
      </div>
    </section>
  );
}
