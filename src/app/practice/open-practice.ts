import { Refusal } from '../../core/refusal';
import type { GameRoute } from '../../page/address';
import type { RunPlan } from '../../page/play/plans';
import type { Screen } from '../../page/screen';
import { isSeeded } from '../../runs/setup/level';
import { setupData } from '../../runs/setup/mode';
import { Timeline } from '../../runs/timeline';
import { askPilot } from '../pilot/ask-pilot';
import { openPlay, type PlayNeeds } from '../play/play-screen';
import { partReached, tableOf } from './reached';

/** The pilot's flight to where the player takes over. */
interface Approach {
  readonly plan: RunPlan;
  readonly inputs: Uint8Array;
  readonly timeline: Timeline;
}

/**
 * Practice from one part of a level. It has no rivals, since the score so far is the pilot's.
 * Where it can't be had, this says why, takes it out of the address and gives null.
 */
export async function openPractice(
  chosen: RunPlan,
  { from, ...route }: GameRoute & { readonly from: number },
  needs: PlayNeeds,
): Promise<Screen | null> {
  const { settings, notices, navigation, visit } = needs;
  // Remembered, so that coming back from a replay doesn't fly it again.
  const known = visit.remember<Approach | null>('approach', null);
  try {
    known.value ??= await approach(chosen, from, needs);
  } catch (error) {
    visit.signal.throwIfAborted();
    if (!(error instanceof Refusal)) throw error;
    navigation.replaceRoute(route);
    notices.report(error);
    return null;
  }
  const { plan, inputs, timeline } = known.value;
  const nextPlan = (): RunPlan => ({
    ...plan,
    origin: 'practice',
    rewind: {
      inputs,
      lossTick: inputs.length,
      speed: settings.current.peek().speed,
      timeline: timeline.until(inputs.length),
    },
  });
  const suggestAfterLoss = async () => ({ label: 'Play for real', route });
  const screen = openPlay(nextPlan, { ...needs, gamePage: { ...needs.gamePage, suggestAfterLoss } });
  if (navigation.panel.peek()) screen.input?.interrupt();
  return screen;
}

async function approach(plan: RunPlan, number: number, needs: PlayNeeds): Promise<Approach> {
  const { store, notices, visit } = needs;
  const { setup } = plan;
  const parts = isSeeded(setup.level) && (await setup.info.loadParts?.());
  if (!parts) throw new Refusal('This level has no later parts to practise.');
  const name = `${parts.noun.toLowerCase()} ${number}`;
  if (!Number.isFinite(parts.startOf(tableOf(setup), number))) throw new Refusal(`There is no ${name}.`);
  const reached =
    visit.remember('reached', 0).peek() || (await notices.fromStorage(partReached(store, setup, parts), 1));
  if (number > reached) throw new Refusal(`You haven't reached ${name} yet.`);
  const flight = await notices.withProgress(
    `The computer is playing up to ${name}`,
    ({ signal, onProgress }) => askPilot('flyToPart', { setup: setupData(setup), number }, signal, onProgress),
    visit.signal,
  );
  if (!flight) throw new Refusal(`The computer found no safe start in ${name} of this level. Try another level.`);
  return { plan, inputs: flight.inputs, timeline: new Timeline(flight.snapshots) };
}
