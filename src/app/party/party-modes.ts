import { Random } from '../../core/random';
import { quoted, Refusal } from '../../core/refusal';
import type { GameRoute } from '../../page/address';
import type { Catalog } from '../../page/catalog/catalog';
import { DAILY, FRESH } from '../../page/catalog/choices';
import type { GameInfo } from '../../page/catalog/game-info';
import { freshSeed } from '../../page/play/plans';
import type { PartyRules } from '../../runs/party/party-rules';
import { dailySeed, dayOf } from '../../runs/setup/daily';
import { SEEDS } from '../../runs/setup/level';
import { isSameMode, type Mode } from '../../runs/setup/mode';
import type { GameLook } from '../../scenes/draw/game-look';

/** A mode as a party plays it, with all that a round needs. */
export interface PartyMode {
  readonly mode: Mode;
  readonly title: string;
  readonly game: GameInfo;
  readonly look: GameLook;
  readonly rules: PartyRules;
}

/** Every mode that has seeds, so that no round waits for a file. The one that `asked` names has its version. */
export function loadPartyModes(catalog: Catalog, asked?: GameRoute): Promise<PartyMode[]> {
  const seeded = catalog.modeNames.filter((name) => catalog.modeInfo(name).levelKinds.includes(SEEDS.name));
  return Promise.all(
    seeded.map(async (name) => {
      const query = { ...name, level: { kind: SEEDS.name }, rules: isSameMode(name, asked) ? asked?.rules : undefined };
      const game = catalog.manifest(name.game);
      const [mode, look, party] = await Promise.all([catalog.loadMode(query), game.loadLook(), game.loadParty?.()]);
      return { mode, title: catalog.titleOf(query), game, look, rules: party?.[name.mode] ?? {} };
    }),
  );
}

/** Whether one button is enough, and so a part of a touch screen is. */
export function isOneButton({ mode }: PartyMode): boolean {
  return mode.info.controls.left === undefined;
}

/** For a mixed match: any of `modes`, and of another game than the last where there is one. */
export function pickMode(modes: readonly PartyMode[], last?: PartyMode): PartyMode {
  const others = modes.filter(({ game }) => game !== last?.game);
  return new Random(freshSeed(), 'mode').pick(others.length > 0 ? others : modes);
}

/** The seed that an address asks for, if it does. */
export function seedAskedBy(route: GameRoute): number | undefined {
  const { level } = route;
  if (!level || level.text === FRESH) return undefined;
  if (level.kind !== SEEDS.name) {
    throw new Refusal(`A party plays new levels, so the ${level.kind} ${quoted(level.text)} can't be used.`);
  }
  return level.text === DAILY ? dailySeed(route, dayOf(Date.now())) : Number(SEEDS.parseId(level.text));
}
