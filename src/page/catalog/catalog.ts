import { quoted, Refusal } from '../../core/refusal';
import type { PilotStyles } from '../../pilot/style';
import { FromNewerArcade } from '../../runs/codes/newer-arcade';
import type { Mode, ModeInfo, ModeName, ModeQuery, ModeSource, Setup, SetupData } from '../../runs/setup/mode';
import { findLevelKind, newestRules, onLevel } from '../../runs/setup/mode';
import type { GameInfo } from './game-info';

/** Finds games and modes by name in a list of manifests, and loads their rules. */
export class Catalog implements ModeSource {
  constructor(readonly games: readonly GameInfo[]) {}

  /** Every mode of every game. */
  get modeNames(): ModeName[] {
    return this.games.flatMap(({ id: game, modes }) => modes.map(({ id: mode }) => ({ game, mode })));
  }

  manifest(game: string): GameInfo {
    const found = this.games.find(({ id }) => id === game);
    if (!found) throw new FromNewerArcade(`This run is of ${quoted(game)}`);
    return found;
  }

  findInfo({ game, mode, level }: ModeQuery): ModeInfo | undefined {
    const info = this.games.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode);
    return info && onLevel(info, level);
  }

  modeInfo(name: ModeQuery): ModeInfo {
    const info = this.findInfo(name);
    if (!info) throw new FromNewerArcade(`This run is of ${quoted(`${name.game} ${name.mode}`)}`);
    return info;
  }

  titleOf(name: ModeQuery): string {
    const { title, modes } = this.manifest(name.game);
    const info = this.modeInfo(name);
    return info.id === modes[0].id ? title : `${title}: ${info.title}`;
  }

  async loadMode(name: ModeQuery & { readonly rules?: number }): Promise<Mode> {
    const info = this.modeInfo(name);
    const { game, mode, rules = newestRules(info) } = name;
    const load = info.versions[rules - 1];
    if (!load) throw new FromNewerArcade(`This run uses version ${rules} of the rules of ${this.titleOf(name)}`);
    return { game, mode, rules, info, ruleset: onLevel(await load(), name.level) };
  }

  /** Loads the mode, and has it check the level. */
  async loadSetup(data: SetupData): Promise<Setup> {
    const mode = await this.loadMode(data);
    const { kind, id, content } = data.level;
    const levelKind = findLevelKind(mode, kind);
    if (!levelKind) throw new Refusal(`${this.titleOf(mode)} doesn't play ${kind}s.`);
    return { ...mode, level: levelKind.resolve(id, content) };
  }

  loadPilot({ game }: Pick<ModeName, 'game'>): Promise<PilotStyles> {
    return this.manifest(game).loadPilot();
  }
}
