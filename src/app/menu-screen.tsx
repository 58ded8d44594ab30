import type { ComponentChild } from 'preact';
import { GAMES, type GameId } from '../games/catalog';
import { chooseFile } from '../platform/files';
import type { Board } from '../records/ranking';
import { cabinetScreen, Menu } from '../ui/menu';
import type { Arcade } from './arcade';
import type { Screen } from './screen';
import type { Shell } from './shell';

/** The title screen. It works at once; its cabinets and records fill in when the arcade has loaded. */
export class MenuScreen implements Screen {
  readonly phase = 'menu';
  private readonly records: Partial<Record<GameId, string>> = {};
  private arcade: Arcade | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly openFile: (file: File) => void,
  ) {}

  async furnish(arcade: Arcade, isWanted: () => boolean): Promise<void> {
    this.arcade = arcade;
    this.settingsChanged();
    const { Demonstration } = await import('../pilot/demonstration');
    if (!isWanted()) return;
    arcade.stage.showTitle(
      GAMES.map(({ id }) => ({
        open: () => new Demonstration(id, arcade.freshSeed()),
        screen: () => cabinetScreen(id),
      })),
    );
  }

  settingsChanged(): void {
    for (const { id } of GAMES) {
      this.arcade?.describeRecord(this.boardOf(id)).then((record) => {
        this.records[id] = record;
        this.shell.host.refresh();
      });
    }
  }

  view(): ComponentChild {
    const { host, keysFor } = this.shell;
    return (
      <Menu
        records={this.records}
        keysFor={keysFor}
        onPlay={(name, seed) => host.go({ kind: 'game', ...name, seed })}
        onRanking={(game) => host.openPanel('ranking', this.boardOf(game))}
        onPanel={(panel) => host.openPanel(panel)}
        onOpenFile={() => chooseFile(this.openFile)}
      />
    );
  }

  private boardOf(game: GameId): Board {
    return { game, mode: 'classic', speed: this.shell.settings.speed, courseId: null, room: null };
  }
}
