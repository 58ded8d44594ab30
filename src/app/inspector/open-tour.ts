import { TITLE } from '../../page/address';
import type { Tour } from '../../page/catalog/tour';
import type { Screen } from '../../page/screen';
import { Timeline } from '../../runs/timeline';
import { Inspector } from './inspector';
import { showInspector, survey } from './open-inspector';
import type { InspectorNeeds } from './subject';

/** The inspector on a tour's own run. Nothing of it is stored. */
export async function openTour(tour: Tour, needs: InspectorNeeds): Promise<Screen> {
  const setup = await needs.catalog.loadSetup(tour.setup);
  const subject = {
    replay: { setup, inputs: tour.inputs, speed: 100, practice: true },
    tick: 0,
    timeline: new Timeline(),
  };
  const inspector = new Inspector(subject, await survey(subject, needs), needs.notices);
  return showInspector(inspector, needs, () => needs.navigation.go(TITLE), tour);
}
