import type { Place } from '../../../scenes/draw/scenery';
import type { FactoryWorld } from '../components';
import { type Hall, placeOf } from './hall';
import { HALL as PACKING_LINE } from './halls/01-packing-line';

const LATER = import.meta.glob<Hall>(['./halls/*.ts', '!./halls/01-*'], { import: 'HALL' });

/** In the order of their files. The first comes with the scenery, and each other when it is needed. */
export const HALLS: readonly (() => Place<FactoryWorld> | Promise<Place<FactoryWorld>>)[] = [
  () => placeOf(PACKING_LINE, 1),
  ...Object.keys(LATER)
    .sort()
    .map((path, index) => async () => placeOf(await LATER[path](), index + 2)),
];
