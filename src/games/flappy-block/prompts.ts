import { type EntityId, hasComponent } from 'bitecs';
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
  textFor: (world) =>
    [...world.queries.blackBoxes].some((box) => isAhead(world, box)) && 'A black box turns gravity over',
};

const MAGIC: Prompt<FactoryWorld> = {
  id: 'magic',
  control: 'magic',
  textFor: (world) => canUseMagic(world) && 'Magic time hides the walls',
};

const BONE: Prompt<FactoryWorld> = {
  id: 'bone',
  textFor: (world) =>
    [...world.queries.pickups].some(
      (thing) => hasComponent(world, thing, world.components.Bone) && isAhead(world, thing),
    ) && 'Fetch every bone for a star',
};

const MAGIC_FOR_A_STAR: Prompt<FactoryWorld> = {
  ...MAGIC,
  textFor: (world) => canUseMagic(world) && 'Magic time helps, but costs a star',
};

export const PROMPTS: GamePrompts<FactoryWorld> = {
  classic: [JUMP, BLACK_BOX, MAGIC],
  escape: [JUMP, BONE, BLACK_BOX, MAGIC_FOR_A_STAR],
};

function isAhead({ components: { Position, Glyphs }, player }: FactoryWorld, thing: EntityId): boolean {
  const distance = Position.x[thing] - Position.x[player];
  return !Glyphs.hidden[thing] && distance > 0 && distance < cells(COLUMNS_AHEAD);
}

function canUseMagic({ components: { Magic }, player, score }: FactoryWorld): boolean {
  return score >= WALLS_BEFORE_MAGIC && Magic.charges[player] > 0 && Magic.ticksLeft[player] === 0;
}
