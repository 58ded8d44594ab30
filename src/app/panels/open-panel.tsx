import type { ComponentChild } from 'preact';
import { GAMES } from '../../games/catalog';
import { chooseFile } from '../../platform/files';
import type { Board } from '../../records/ranking';
import { DataPanel } from '../../ui/panels/data-panel';
import { SettingsPanel } from '../../ui/panels/settings-panel';
import type { PanelName } from '../address';
import type { Arcade } from '../arcade';
import { eraseEverything, exportBackup, importBackup } from '../backups';
import { toggleFullScreen } from '../controls';
import { coursesView, roomsView } from './level-lists';
import { RankingPages } from './ranking-pages';

/** Starts whatever a panel has to fetch, and returns the way to draw it. */
export function openPanel(name: PanelName, arcade: Arcade, board: Board | undefined): () => ComponentChild {
  const { shell } = arcade;
  const onClose = (): void => shell.host.closePanel();
  switch (name) {
    case 'ranking': {
      const first: Board = {
        game: GAMES[0].id,
        mode: 'classic',
        speed: shell.settings.speed,
        courseId: null,
        room: null,
      };
      const pages = new RankingPages(arcade, board ?? first);
      return () => pages.view();
    }
    case 'courses':
      return coursesView(arcade);
    case 'rooms':
      return roomsView(arcade);
    case 'settings':
      return () => (
        <SettingsPanel
          settings={shell.settings}
          labelOf={(code) => shell.keyLabels.of(code)}
          onChange={(change) => {
            shell.changeSettings(change);
            if ('effectsVolume' in change) shell.speaker.play('caught');
          }}
          onReset={() => {
            shell.resetSettings(true);
            shell.tell('Settings are back to their defaults');
          }}
          onFullScreen={() => toggleFullScreen(shell)}
          onClose={onClose}
        />
      );
    case 'data':
      return () => (
        <DataPanel
          name={shell.settings.name}
          onRename={(name) => shell.changeSettings({ name })}
          onExport={() => shell.attempt(() => exportBackup(arcade))}
          onImport={() => chooseFile((file) => shell.attempt(() => importBackup(arcade, file)))}
          onErase={() => shell.attempt(() => eraseEverything(arcade))}
          onClose={onClose}
        />
      );
  }
}
