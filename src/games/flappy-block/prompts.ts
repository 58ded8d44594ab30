import type { EntityId } from 'bitecs';
import { cells } from '../../core/units';
import type { GamePrompts, Prompt } from '../../runs/prompt';
import type { FactoryWorld } from './components';

/** This far ahead of the box a thing is in view, even where an upright window crops the board. */
const COLUMNS_AHEAD = 40;
/** By then the player can spare a glance. */
const WALLS_BEFORE_MAGIC = 2;

const JUMP: Prompt<FactoryWorld> = {
  id: 'jump',
  control: 'action',
  textFor: ({ score }) => score === 0 && 'Keep jumping to stay up',
};

const BLACK_BOX: Prompt<FactoryWorld> = {
  id: 'black-box',
  textFor: (world) => isAnyAhead(world, world.queries.blackBoxes) && 'A black box turns gravity over',
};

const MAGIC: Prompt<FactoryWorld> = {
  id: 'magic',
  control: 'magic',
  textFor: (world) => canUseMagic(world) && 'Magic time hides the walls',
};

const BONE: Prompt<FactoryWorld> = {
  id: 'bone',
  textFor: (world) => !world.table.endless && isBoneAhead(world) && 'Fetch every bone for a star',
};

const MAGIC_IN_ESCAPE: Prompt<FactoryWorld> = {
  ...MAGIC,
  textFor: (world) =>
    world.table.endless ? MAGIC.textFor(world) : canUseMagic(world) && 'Magic time helps, but costs a star',
};

/** A room teaches its machine on its ready screen. The endless level has to do it in play. */
const ENDLESS: readonly Prompt<FactoryWorld>[] = [
  inEndless('bone-for-magic', isBoneAhead, 'Four bones earn Magic time'),
  inEndless('slide', (world) => isAnyAhead(world, world.queries.sliders), 'Aim where the gap will be'),
  inEndless('fan', (world) => isAnyAhead(world, world.queries.fans), 'Fans push you. Aim against them'),
  inEndless('press', (world) => isAnyAhead(world, world.queries.presses), 'Jaws shut. Keep off their dots'),
];

export const PROMPTS: GamePrompts<FactoryWorld> = {
  classic: [JUMP, BLACK_BOX, MAGIC],
  escape: [JUMP, BONE, ...ENDLESS, BLACK_BOX, MAGIC_IN_ESCAPE],
};

function inEndless(id: string, applies: (world: FactoryWorld) => boolean, text: string): Prompt<FactoryWorld> {
  return { id, textFor: (world) => world.table.endless !== undefined && applies(world) && text };
}

function isBoneAhead(world: FactoryWorld): boolean {
  return isAnyAhead(world, world.queries.bones);
}

function isAnyAhead(world: FactoryWorld, things: Iterable<EntityId>): boolean {
  return [...things].some((thing) => isAhead(world, thing));
}

function isAhead({ components: { Position, Glyphs }, player }: FactoryWorld, thing: EntityId): boolean {
  const distance = Position.x[thing] - Position.x[player];
  return !Glyphs.hidden[thing] && distance > 0 && distance < cells(COLUMNS_AHEAD);
}

function canUseMagic({ components: { Magic }, player, score }: FactoryWorld): boolean {
  return score >= WALLS_BEFORE_MAGIC && Magic.charges[player] > 0 && Magic.ticksLeft[player] === 0;
}
