import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export type Direction = 'left' | 'right' | 'up' | 'down';

const CONTROLS = 'button:not([tabindex="-1"], :disabled), input, textarea';
/** Going up or down, the next row wins over a control that is better lined up but further on. */
const DETOUR_COST = 0.1;

/** Focuses the default control inside an element when it first appears. */
export function useDefaultFocus<Holder extends HTMLElement>(): RefObject<Holder | null> {
  const holder = useRef<Holder>(null);
  useLayoutEffect(() => {
    // In a frame, focusing would take the keyboard from the page around it.
    if (window.top !== window && !document.hasFocus()) return;
    holder.current?.querySelector<HTMLElement>('[data-default]')?.focus({ preventScroll: true });
  }, []);
  return holder;
}

export function focusedControl(): HTMLElement | null {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS) && isShown(activeElement)
    ? activeElement
    : null;
}

/** Presses the focused control, or else the screen's default. Says whether there was one. */
export function activateFocused(): boolean {
  const control = focusedControl() ?? defaultControl();
  control?.click();
  return control !== undefined;
}

/** Moves focus to the nearest control in a direction, or moves a focused slider. Says whether anything moved. */
export function moveFocus(direction: Direction): boolean {
  const from = focusedControl();
  const isSideways = direction === 'left' || direction === 'right';
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  if (isSideways && from instanceof HTMLInputElement && from.type === 'range') {
    from.stepUp(sign);
    return from.dispatchEvent(new Event('input'));
  }
  const next = from ? nearest(from, isSideways, sign) : defaultControl();
  next?.focus();
  return next !== undefined;
}

/** Where nothing lies that way, the next control in reading order, so that all can be reached. */
function nearest(from: HTMLElement, isSideways: boolean, sign: number): HTMLElement | undefined {
  const controls = shownControls();
  const [along, across] = spansOf(from, isSideways);
  const costs = controls.map((control) => {
    const [itsAlong, itsAcross] = spansOf(control, isSideways);
    const ahead = sign > 0 ? itsAlong.start - along.end : along.start - itsAlong.end;
    const aside = Math.max(0, itsAcross.start - across.end, across.start - itsAcross.end);
    if (ahead < -1 || (isSideways && aside > 0)) return Number.POSITIVE_INFINITY;
    return ahead + aside * DETOUR_COST + Math.abs(itsAcross.start - across.start) / 1000;
  });
  const least = Math.min(...costs);
  return controls.at(Number.isFinite(least) ? costs.indexOf(least) : (controls.indexOf(from) + sign) % controls.length);
}

function spansOf(control: HTMLElement, isSideways: boolean): { start: number; end: number }[] {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const spans = [
    { start: left, end: right },
    { start: top, end: bottom },
  ];
  return isSideways ? spans : spans.reverse();
}

function defaultControl(): HTMLElement | undefined {
  return shownControls().find((control) => control.hasAttribute('data-default'));
}

function shownControls(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
}

function isShown(element: HTMLElement): boolean {
  return element.getClientRects().length > 0;
}
