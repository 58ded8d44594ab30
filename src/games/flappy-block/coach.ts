import { hasComponent } from 'bitecs';
import { counted } from '../../core/format';
import { CELL, seconds } from '../../core/units';
import { type Coach, type Fix, ofType, type TimedEvent } from '../../runs/coach';
import type { FactoryWorld } from './components';
import { boneCount } from './courses/course';
import { bonesBefore } from './endless/walls';
import { worthWatching } from './highlights';

/** A crash this soon after gravity flips is put down to that. */
const UNSETTLED_TICKS = seconds(1.5);
/** One charge may be kept for a worse moment. */
const HOARDED_CHARGES = 2;

type Advice = (events: readonly TimedEvent[], world: FactoryWorld) => string | false;

/** A plain mistimed jump gets none of these, since the way out describes that better. */
const AFTER_A_LOSS: readonly Advice[] = [afterFlip, inMagicTime, byMachine, magicUnspent, bonesForMagic];

export const COACH: Coach<FactoryWorld> = {
  worthWatching,
  advise(events, world) {
    const advice = world.outcome === 'won' ? [starMissed] : world.outcome === 'lost' ? AFTER_A_LOSS : [];
    return advice.map((give) => give(events, world)).find(Boolean) || null;
  },

  describeFix({ control, fault, by }: Fix) {
    if (control === 'magic') return 'You could have got through without Magic time.';
    if (fault === 'missing') return 'One more jump would have saved you.';
    return fault === 'needless' ? 'You jumped once too often.' : `You jumped ${by} ${fault}.`;
  },
};

function starMissed(events: readonly TimedEvent[], { table }: FactoryWorld): string | false {
  if (!table.room) return false;
  const missed = boneCount(table.course) - ofType(events, 'bone').length;
  if (missed > 0) return `You missed ${counted(missed, 'bone')}. Fetch them all for a star.`;
  return ofType(events, 'magic').length > 0 && 'Finish without Magic time for a star.';
}

function afterFlip(events: readonly TimedEvent[], world: FactoryWorld): string | false {
  const turns = events.filter(({ type }) => type === 'reversed' || type === 'righted');
  // A second black box only renews the time.
  const flip = turns.findLast(({ type }, index) => type !== turns[index - 1]?.type);
  if (!flip || world.tick - flip.tick > UNSETTLED_TICKS) return false;
  return flip.type === 'reversed'
    ? 'Gravity had just flipped, so a jump went down.'
    : 'Gravity had just turned back. Watch its countdown.';
}

function inMagicTime(events: readonly TimedEvent[], world: FactoryWorld): string | false {
  if (world.components.Magic.ticksLeft[world.player] === 0) return false;
  return `The ${sideOfCrash(events, world) > 0 ? 'floor' : 'ceiling'} still counts in Magic time.`;
}

/** A fan or a slide is blamed only for a crash on the side that it takes the box toward. */
function byMachine(events: readonly TimedEvent[], world: FactoryWorld): string | false {
  const { Claw, Press, Slider } = world.components;
  const hit = (component: object): number | undefined =>
    world.contacts.find(({ entity }) => hasComponent(world, entity, component))?.entity;
  if (hit(Claw) !== undefined) return 'The claw got you. Leave its row when it takes aim.';
  if (hit(Press) !== undefined) return 'A press caught you. Keep off its dots.';

  const side = sideOfCrash(events, world);
  const sinceLastWall = events.slice(events.findLastIndex(({ type }) => type === 'passed') + 1);
  if (sinceLastWall.some(({ type, amount }) => type === 'blown' && amount === side)) {
    return side > 0 ? 'A fan pushed you down. Aim higher in its wind.' : 'A fan lifted you. Aim lower in its wind.';
  }
  const slider = hit(Slider);
  if (slider === undefined || Math.sign(Slider.rows[slider]) === side) return false;
  return `The gap was sliding ${side > 0 ? 'up' : 'down'}. Aim for where it will be.`;
}

/** Said only of a run that was long enough to earn a charge, and not in a room, where spending one costs a star. */
function magicUnspent(events: readonly TimedEvent[], { components, player, table }: FactoryWorld): string | false {
  const charges = components.Magic.charges[player];
  if (table.room || charges < HOARDED_CHARGES || ofType(events, 'charged').length === 0) return false;
  return `You had ${charges} Magic numbers left. Spend them sooner.`;
}

function bonesForMagic(events: readonly TimedEvent[], { table: { endless }, score }: FactoryWorld): string | false {
  if (!endless) return false;
  const missed = bonesBefore(endless, score) - ofType(events, 'bone').length;
  return missed >= endless.bones.perCharge && `You missed ${missed} bones, enough for more Magic time.`;
}

/** 1 if the box was hit from below, and -1 if from above. */
function sideOfCrash(events: readonly TimedEvent[], { components, player }: FactoryWorld): number {
  const middle = components.Position.y[player] / CELL + components.Glyphs.height[player] / 2;
  return Math.sign((events.findLast(({ type }) => type === 'crashed')?.y ?? middle) - middle);
}
