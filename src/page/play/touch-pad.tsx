import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Control } from '../../core/input';
import { fingerOf } from '../../platform/touch';
import type { Settings } from '../../records/settings';
import type { ModeInfo } from '../../runs/setup/mode';
import type { InputTarget } from '../screen';

export interface DragTarget {
  /** A finger has come down to steer. */
  startDrag(): void;
  /** It has moved sideways by so many CSS pixels. */
  drag(pixels: number): void;
}

interface TouchPadProps {
  readonly controls: ModeInfo['controls'];
  readonly target: Required<InputTarget>;
  /** With one, steering is by dragging. Without, it is by the window's two sides. */
  readonly dragTarget?: DragTarget;
}

const ARROWS: Partial<Record<Control, string>> = { left: '<', right: '>' };

/** Zones that cover the whole window and act on contact. A steering finger may slide from one to the other. */
export function TouchPad({ controls, target, dragTarget }: TouchPadProps): JSX.Element {
  const drags = controls.left !== undefined && dragTarget !== undefined;
  const zones = (Object.entries(controls) as [Control, string][]).filter(([control]) => !drags || !ARROWS[control]);
  const onSecondFinger = (source: string): unknown => target.press({ source, action: 'action' });
  return (
    <div class="touch-pad" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      {drags && <DragZone target={dragTarget} onSecondFinger={onSecondFinger} />}
      {zones.map(([control, does]) => (
        <div
          key={control}
          data-control={control}
          onPointerDown={(event) => {
            // Touches are captured by default, and would never enter the next zone.
            (event.target as Element).releasePointerCapture(event.pointerId);
            if (!ARROWS[control]) target.press({ source: fingerOf(event), action: control });
          }}
          onPointerEnter={(event) =>
            ARROWS[control] && event.buttons > 0 && target.press({ source: fingerOf(event), action: control })
          }
          onPointerLeave={(event) => target.release(fingerOf(event))}
        >
          <span>{ARROWS[control] ?? does}</span>
        </div>
      ))}
    </div>
  );
}

/** The first finger down steers until it lifts. */
function DragZone(props: { readonly target: DragTarget; onSecondFinger(source: string): void }): JSX.Element {
  const steering = useRef<{ readonly pointerId: number; x: number } | null>(null);
  const lift = ({ pointerId }: PointerEvent): void => {
    if (pointerId === steering.current?.pointerId) steering.current = null;
  };
  return (
    <div
      data-control="drag"
      onPointerDown={(event) => {
        if (steering.current && !event.isPrimary) return props.onSecondFinger(fingerOf(event));
        steering.current = { pointerId: event.pointerId, x: event.clientX };
        props.target.startDrag();
      }}
      onPointerMove={({ pointerId, clientX, buttons }) => {
        if (pointerId !== steering.current?.pointerId || buttons === 0) return;
        props.target.drag(clientX - steering.current.x);
        steering.current.x = clientX;
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <p>{'< drag >'}</p>
    </div>
  );
}

/** How to play by touch, in a line. */
export function describeTouch({ left, action, magic }: ModeInfo['controls'], steering: Settings['steering']): string {
  if (!left) return `Tap to ${action}.${magic ? ` Bottom left is ${magic}.` : ''}`;
  if (steering === 'sides') return 'Hold either side of the screen to steer.';
  return action ? `Drag to steer. Tap a second finger to ${action}.` : 'Drag anywhere to steer.';
}
