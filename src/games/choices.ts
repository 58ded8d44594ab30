import { quoted, Refusal } from '../core/refusal';
import { GAMES, LARGEST_SEED, type ModeName, modeInfo, ROOM_COUNT, titleOf } from './catalog';

// The address bar and the command line name a level in the same words, and get the same answers.

export function parseModeName(gameText: string, modeText = 'classic'): ModeName {
  const game = GAMES.find(({ id }) => id === gameText);
  if (!game) throw new Refusal(`There is no game called ${quoted(gameText)}. Choose ${idsOf(GAMES)}.`);
  const mode = game.modes.find(({ id }) => id === modeText);
  if (!mode) throw new Refusal(`${game.title} has no mode called ${quoted(modeText)}. Choose ${idsOf(game.modes)}.`);
  return { game: game.id, mode: mode.id };
}

export function parseSeed(name: ModeName, text: string): number | 'daily' {
  if (modeInfo(name).levels === 'rooms') {
    throw new Refusal(`${titleOf(name)} has rooms, so the seed ${quoted(text)} can't be used.`);
  }
  return text === 'daily' ? text : parseWholeNumber('seed', text, 0, LARGEST_SEED);
}

export function parseRoom(name: ModeName, text: string): number {
  if (modeInfo(name).levels !== 'rooms') {
    throw new Refusal(`${titleOf(name)} has no rooms, so the room ${quoted(text)} can't be used.`);
  }
  return parseWholeNumber('room', text, 1, ROOM_COUNT);
}

export function requireCourses(name: ModeName): void {
  if (modeInfo(name).levels !== 'seeds or courses') throw new Refusal(`${titleOf(name)} doesn't play courses.`);
}

export function parseWholeNumber(what: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new Refusal(`The ${what} ${quoted(text)} is not a whole number from ${least} to ${most}.`);
}

function idsOf(choices: readonly { readonly id: string }[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices.map(({ id }) => id));
}
