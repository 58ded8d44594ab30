import type { JSX } from 'preact';
import type { RunStore } from '../../platform/storage/run-store';
import { MEDALS } from '../../records/medals';
import type { ModeName } from '../../runs/setup/mode';
import { type Progress, readProgress } from './progress';
import './medal-shelf.css';

/** The shelf names the best medal, with a disc for each before it and a ring for each still to win. */
export async function readShelf(
  store: RunStore,
  name: ModeName,
  speed: number,
): Promise<Partial<Progress> & { readonly shelf: JSX.Element[] }> {
  const progress = await readProgress(store, name, speed);
  const best = progress?.medal ? MEDALS.indexOf(progress.medal) : -1;
  const shelf = MEDALS.map((medal, index) => (
    <span key={medal} class={index > best ? 'ring' : `medal ${medal}${index < best ? ' disc' : ''}`}>
      {index === best && medal}
    </span>
  ));
  return { ...progress, shelf };
}
