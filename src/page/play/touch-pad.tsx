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

/** Of the fingers that are down, the one that came first steers. */
function DragZone(props: { readonly target: DragTarget; onSecondFinger(source: string): void }): JSX.Element {
  const { current: fingerXs } = useRef(new Map<number, number>());
  const lift = ({ pointerId }: PointerEvent): unknown => fingerXs.delete(pointerId);
  return (
    <div
      data-control="drag"
      onPointerDown={(event) => {
        // No other finger is down, even if its lifting went unheard.
        if (event.isPrimary) fingerXs.clear();
        if (fingerXs.size > 0) props.onSecondFinger(fingerOf(event));
        else props.target.startDrag();
        fingerXs.set(event.pointerId, event.clientX);
      }}
      onPointerMove={({ pointerId, clientX, buttons }) => {
        const lastX = fingerXs.get(pointerId);
        if (lastX === undefined || buttons === 0) return;
        const [steering] = fingerXs.keys();
        if (pointerId === steering) props.target.drag(clientX - lastX);
        fingerXs.set(pointerId, clientX);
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
