import type { PadButton } from '../platform/gamepad';
import type { KeyAction } from '../records/keys';

export const PAD_ACTIONS: Readonly<Partial<Record<PadButton, KeyAction>>> = {
  left: 'left',
  right: 'right',
  a: 'action',
  x: 'magic',
  y: 'wayOut',
  b: 'pause',
  start: 'pause',
  select: 'restart',
};

export const PAD_LABELS: Readonly<Partial<Record<KeyAction | 'confirm', string[]>>> = {
  left: ['←'],
  right: ['→'],
  action: ['A'],
  confirm: ['A'],
  magic: ['X'],
  wayOut: ['Y'],
  pause: ['Start'],
  restart: ['Select'],
};
