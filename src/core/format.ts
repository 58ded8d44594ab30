import { clamp, TICKS_PER_SECOND } from './units';

export function tenthsOf(ticks: number): number {
  return Math.round((ticks * 10) / TICKS_PER_SECOND);
}

export function formatTenths(tenths: number): string {
  return `${(tenths / 10).toFixed(1)} s`;
}

export function formatTime(ticks: number): string {
  return formatTenths(tenthsOf(ticks));
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Ada, Bo and Cy". */
export function listed(parts: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(parts);
}

/** A bar such as `[===---]`. */
export function meter(value: number, full: number, width: number): string {
  const filled = clamp(Math.floor((value * width) / full), 0, width);
  return `[${'='.repeat(filled)}${'-'.repeat(width - filled)}]`;
}

/** For a score line. It is blank until the record is known. */
export function recordText(record: number | null, unit = ''): string {
  return record === null ? '' : `Record: ${record}${unit}`;
}
