import { signal, untracked } from '@preact/signals';
import { parseWholeNumber } from '../../core/parse-number';
import { Refusal } from '../../core/refusal';
import { gameRoute, type PartyRoute } from '../../page/address';
import { inspectRun, positionOf } from '../../page/inspect';
import type { Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { winsOf } from '../../runs/party/match';
import { isSameMode } from '../../runs/setup/mode';
import { LEAST_SEATS, Party } from './party';
import { PartyInput } from './party-input';
import { loadPartyModes, seedAskedBy } from './party-modes';
import { PartyView } from './party-view';
import { SEAT_NUMBERS, Seating } from './seating';

type PartyNeeds = Needs<
  'catalog' | 'settings' | 'keyLabels' | 'speaker' | 'notices' | 'navigation' | 'loadStage' | 'visit'
>;

/** A party is handed no store, so nothing from it can be kept or ranked. */
export async function openParty(route: PartyRoute, needs: PartyNeeds): Promise<Screen> {
  const { catalog, navigation, visit } = needs;
  const { match } = route;
  const count = route.seats === '' ? 0 : parseWholeNumber('party size', route.seats, LEAST_SEATS, SEAT_NUMBERS.length);
  const firstSeed = match && seedAskedBy(match);
  const [stage, modes] = await Promise.all([needs.loadStage(), loadPartyModes(catalog, match)]);
  visit.signal.throwIfAborted();
  const asked = modes.find(({ mode }) => isSameMode(mode, match)) ?? null;
  if (match && !asked) throw new Refusal(`${catalog.titleOf(match)} has no new levels for a party to play.`);

  const seating = new Seating(matchMedia('(pointer: coarse)').matches ? 'touch' : 'any');
  for (const seat of SEAT_NUMBERS.slice(0, count)) seating.set(seat, seating.likely);
  const party = new Party(modes, signal(asked), firstSeed, seating, stage, needs);
  const input = new PartyInput(party);
  visit.onEnd(() => party.leave());

  // While people join, the boards and the address follow them.
  visit.effect(() => {
    const [taken, choice] = [seating.taken.value.length, party.choice.value];
    untracked(() => {
      if (party.phase.value !== 'ready') return;
      party.gather();
      const chosen = choice === asked ? match : choice ? gameRoute(choice.mode) : undefined;
      navigation.replaceRoute({ kind: 'party', seats: taken < LEAST_SEATS ? '' : String(taken), match: chosen });
    });
  });

  return {
    view: <PartyView key={party} {...needs} party={party} input={input} />,
    get game() {
      return party.playing.value.game;
    },
    input,
    phase: () => party.phase.value,
    inspect: () => inspectParty(party),
  };
}

function inspectParty({ round, match }: Party): object {
  const seats = round?.seats.map(({ number, run }) => ({
    ...positionOf(run),
    score: run.world.score,
    outcome: run.world.outcome,
    wins: winsOf(match.peek(), number),
  }));
  return { ...(round && inspectRun(round, null)), seats: seats ?? [] };
}
