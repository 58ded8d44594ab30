import type { JSX } from 'preact';
import type { RankingQuery } from '../../records/ranking';
import { type ModeInfo, newestRules } from '../../runs/setup/mode';
import { Options } from '../../ui/options';
import { levelLabel } from './ranking-choices';
import type { RankingView } from './read-ranking';

interface TabsProps {
  readonly view: RankingView;
  readonly modes: readonly ModeInfo[];
  onChoose(ranking: RankingQuery): void;
}

/** A row of tabs appears only where there is something to choose, or a slower speed to point out. */
export function RankingTabs({ view, modes, onChoose }: TabsProps): JSX.Element {
  const { shown, versions, levels, levelTitles, speeds } = view;
  return (
    <div class="stack">
      <Options
        label="Mode"
        options={modes.map((info) => [info, info.title])}
        chosen={modes.find(({ id }) => id === shown.mode) ?? modes[0]}
        onChoose={(info) => onChoose({ ...shown, mode: info.id, rules: newestRules(info), level: undefined })}
      />
      {versions.length > 1 && (
        <Options
          label="Rules"
          options={versions.map((rules) => [
            rules,
            rules === versions[0] ? 'Current rules' : `Earlier rules (${rules})`,
          ])}
          chosen={shown.rules}
          onChoose={(rules) => onChoose({ ...shown, rules })}
        />
      )}
      {(levels.some((level) => level !== null) || view.mode.ruleset.levelKinds[0].list) && (
        <Options
          label="Level"
          options={levelTitles.map((title, index) => [index, title])}
          chosen={levels.map(levelLabel).indexOf(levelLabel(shown.level))}
          onChoose={(index) => onChoose({ ...shown, level: levels[index] })}
        />
      )}
      {speeds.some((speed) => speed < 100) && (
        <Options
          label="Game speed"
          options={speeds.map((speed) => [speed, `${speed}% speed`])}
          chosen={shown.speed}
          onChoose={(speed) => onChoose({ ...shown, speed })}
        />
      )}
    </div>
  );
}
