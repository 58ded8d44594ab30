import { expect, test } from 'vitest';
import { catalog } from '../../../harness/modes';
import { finalStanding, liveStanding } from '../../../src/records/challenge/standing';
import { anEntry } from '../../support/challenges';

const WALLS = catalog.modeInfo({ game: 'flappy-block', mode: 'classic' });
const TIMED = catalog.modeInfo({ game: 'falling-money', mode: 'classic' });

const scored = (name, score, fields) => ({ name, ...anEntry(name, score, fields) });
const timed = (name, ticks, outcome) => scored(name, 0, { result: { ticks, score: 50, outcome, stars: 0 } });
const FIELD = [scored('Ada', 9), scored('Bo', 5), scored('Cy', 2)];

test.each([
  [0, '4th of 4 · To beat: Cy, 2 walls'],
  [5, '2nd of 4 · To beat: Bo, 5 walls'],
  [10, '1st of 4'],
])('a run at %i walls stands %s', (score, status) => {
  expect(liveStanding(WALLS, scored('Me', score), FIELD).status).toBe(status);
});

test('the next run to beat is marked if it was practice or slowed', () => {
  const field = [scored('Ada', 9, { practice: true }), scored('Bo', 5, { speed: 50 })];
  const statuses = [0, 6].map((score) => liveStanding(WALLS, scored('Me', score, { speed: 70 }), field).status);
  expect(statuses).toEqual([
    '3rd of 3 · To beat: Bo, 5 walls (50% speed)',
    '2nd of 3 · To beat: Ada, 9 walls (practice)',
  ]);
});

test('a timed run holds its rank until a friend has finished', () => {
  const field = [timed('Ada', 600, 'won'), timed('Bo', 1200, 'won')];
  const statuses = [60, 900, 1500].map((ticks) => liveStanding(TIMED, timed('Me', ticks, null), field).status);
  expect(statuses).toEqual(['1st of 3 · To beat: Ada, 5.0 s', '2nd of 3 · To beat: Bo, 10.0 s', '3rd of 3']);
});

test('a lost run reads as part of the sentence', () => {
  const { comparison } = finalStanding(TIMED, timed('Me', 300, 'lost'), [
    timed('Ada', 900, 'won'),
    timed('Bo', 600, 'lost'),
  ]);
  expect(comparison).toBe('To beat: Bo, lost after 5.0 s');
});

test.each([
  [scored('Me', 10), '1st of 4', 'You passed Ada, Bo and Cy'],
  [scored('Me', 5), 'Joint 2nd of 4', 'You passed Cy · To beat: Bo, 5 walls'],
  [scored('Me', 1), '4th of 4', 'To beat: Cy, 2 walls'],
  [scored('Me', 10, { practice: true }), 'Practice: 4th of 4', 'Practice and slowed runs rank below the rest'],
])('a result leads with its rank and whom it passed (%#)', (run, headline, comparison) => {
  expect(finalStanding(WALLS, run, FIELD)).toEqual({ headline, comparison });
});

test.each([
  [12, 'You still lead with 12 walls'],
  [5, 'Your best is still joint 2nd of 4: 5 walls'],
])("a worse try than the player's %i walls gives its own rank, and where they still stand", (best, comparison) => {
  const standing = finalStanding(WALLS, scored('Me', 1), FIELD, scored('Me', best));
  expect(standing).toEqual({ headline: 'This run: 4th of 4', comparison });
});

test('where everyone has lost, nobody won', () => {
  expect(finalStanding(TIMED, timed('Me', 300, 'lost'), [timed('Ada', 600, 'lost')]).headline).toBe('Nobody won');
});
