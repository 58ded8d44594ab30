// What is different about a backup of format 1, which the first release wrote.
import type { Job } from '../../core/job';
import type { ModeSource } from '../../runs/setup/mode';
import type { EntryReading } from '../backup/format';
import { contentIdOfParts } from '../checksum';
import { upgradeCourse1, upgradeRun1 } from './items-1';

/** The settings and key actions that there were, in the order in which the check took them. */
const SETTING_FIELDS = [
  ...['name', 'theme', 'motion', 'speed', 'effectsVolume', 'musicVolume', 'muted', 'keys'],
  ...['left', 'right', 'action', 'magic', 'pause', 'restart', 'menu', 'mute', 'fullscreen', 'overlay', 'step'],
  ...['race', 'newLevel', 'copy', 'wayOut', 'rewind'],
];

export const LISTS_1: readonly string[] = ['runs', 'courses'];

/** Null for an entry that isn't of format 1. */
export function readEntry1(list: string, entry: object, modes: ModeSource): EntryReading | null {
  if (list === 'courses') {
    const reading = upgradeCourse1(entry);
    if ('fault' in reading) return { ...reading, noun: 'course' };
    return { name: 'levels', item: reading.item, stamp: JSON.stringify([reading.item.id, reading.item.content.name]) };
  }
  if (list !== 'runs' || !('format' in entry) || entry.format !== 1) return null;
  const reading = upgradeRun1(entry, modes);
  if ('fault' in reading) return { ...reading, noun: 'run' };
  return { name: 'runs', item: reading.item, stamp: JSON.stringify(reading.item.id) };
}

/** A hash of the JSON text `[[run ids], [[course id, name]], settings]`. */
export function* check1(settings: object, stampsOf: (list: string) => readonly string[]): Job<string> {
  const [runs, courses] = LISTS_1.map((list) => stampsOf(list).map((stamp, index) => (index ? `,${stamp}` : stamp)));
  const rest = `],[${courses.join('')}],${JSON.stringify(settings, SETTING_FIELDS)}]`;
  return yield* contentIdOfParts(['[['].concat(runs, rest.normalize()));
}
