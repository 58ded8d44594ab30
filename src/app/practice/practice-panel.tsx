import type { JSX } from 'preact';
import { freshSeedRoute, type GameRoute, gameRoute } from '../../page/address';
import type { RunPlan } from '../../page/play/plans';
import type { Needs } from '../../page/services';
import { isSeeded } from '../../runs/setup/level';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { partReached, tableOf } from './reached';
import './practice.css';

/** The parts that the player has reached, and the one after them. `plan` is that of the screen beneath. */
export async function loadPracticePanel(
  plan: RunPlan | undefined,
  { store, notices, navigation }: Needs<'store' | 'notices' | 'navigation'>,
): Promise<JSX.Element | null> {
  const parts = plan && isSeeded(plan.setup.level) && (await plan.setup.info.loadParts?.());
  if (!plan || !parts) return null;
  const reached = await notices.fromStorage(partReached(store, plan.setup, parts), 1);
  const table = tableOf(plan.setup);
  const noun = parts.noun.toLowerCase();
  // The first part is where every run starts.
  const numbers = Array.from({ length: reached }, (_, index) => index + 2).filter((number) =>
    Number.isFinite(parts.startOf(table, number)),
  );
  return (
    <Panel title="Practise" onClose={() => navigation.closePanel()}>
      <p>{`Start at any ${noun} that you have reached. The computer plays up to it, and counts you in.`}</p>
      <div class="practice-parts">
        {numbers.map((number) => (
          <Button
            key={number}
            label={`${parts.noun} ${number}`}
            isDisabled={number > reached}
            onPress={() => navigation.go({ ...routeOf(plan), from: number }, { reached })}
          >
            <small>{number > reached ? 'Not reached yet' : parts.describe(table, number)}</small>
          </Button>
        ))}
      </div>
      <p class="muted">Practice earns no record, medal or streak.</p>
    </Panel>
  );
}

function routeOf({ setup, origin }: RunPlan): GameRoute {
  return origin === 'fresh' ? { ...freshSeedRoute(setup), rules: setup.rules } : gameRoute(setup, setup.level);
}
