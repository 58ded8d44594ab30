import { counted, formatTime } from '../core/format';
import type { ModeInfo } from '../runs/setup/mode';
import { overParTenths, type Standing, starCount } from './ranking';

/** "1,240 m", "12 walls", "6.3 s (par +1.2)" or "2 stars". */
export function describeResult(info: ModeInfo, run: Standing): string {
  const { outcome, score, stars } = run.result;
  if (info.measure === 'par') return describeTime(run);
  if (info.measure === 'stars' && outcome === 'won') return counted(starCount(stars), 'star');
  return info.describeScore(score);
}

/** What made a run easier than a plain one, as in "practice" or "70% speed". Empty for most runs. */
export function describeAssists({ speed, practice }: { readonly speed: number; readonly practice: boolean }): string {
  return [practice && 'practice', speed < 100 && `${speed}% speed`].filter(Boolean).join(', ');
}

function describeTime(run: Standing): string {
  const time = formatTime(run.result.ticks);
  if (run.result.outcome !== 'won') return `${run.result.outcome === 'lost' ? 'Lost' : 'Stopped'} after ${time}`;
  if (run.par === 0) return time;
  const over = overParTenths(run);
  return over === 0 ? `${time} (par)` : `${time} (par ${over > 0 ? '+' : ''}${(over / 10).toFixed(1)})`;
}
