import { type Signal, signal } from '@preact/signals';
import { createContext, type RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFramed } from '../platform/window';
import type { Command } from './keys';

export type Direction = 'left' | 'right' | 'up' | 'down';

const CONTROLS = 'button:not([tabindex="-1"], :disabled), input, textarea, a[href]';
/** Going up or down, the next row wins over a control that is better lined up but further on. */
const DETOUR_COST = 0.1;

export const FocusedButton = createContext(signal<Element | null>(null));

/** Follows focus for `FocusedButton`. A link counts as a button, and a slider doesn't. */
export function trackFocusedButton(): Signal<Element | null> {
  const focused = signal<Element | null>(null);
  addEventListener('focusin', () => (focused.value = focusedButton()));
  addEventListener('focusout', () => (focused.value = null));
  return focused;
}

/** Focuses the default control inside an element when it first appears. */
export function useDefaultFocus<Holder extends HTMLElement>(): RefObject<Holder | null> {
  const holder = useRef<Holder>(null);
  useLayoutEffect(() => focusDefault(holder.current), []);
  return holder;
}

export function focusDefault(holder: ParentNode | null): void {
  // In a frame, focusing would take the keyboard from the page around it.
  if (isFramed() && !document.hasFocus()) return;
  holder?.querySelector<HTMLElement>('[data-default]')?.focus({ preventScroll: true });
}

export function focusedControl(): HTMLElement | null {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS) && isShown(activeElement)
    ? activeElement
    : null;
}

/** The button that Space presses: the focused one, or else the default. */
export function markedButton(): HTMLElement | undefined {
  return focusedButton() ?? defaultControl();
}

export function isMainButton(control: HTMLElement): boolean {
  return control.hasAttribute('data-main');
}

/**
 * Presses the top layer's button or `Shortcut` for a command. Says whether there was one.
 * An open menu gives way to a command of the layer that it belongs to.
 */
export function pressShortcut(command: Command): boolean {
  const selector = `[data-command="${command}"]`;
  const layer = topLayer();
  const menu = layer instanceof HTMLDialogElement && layer.hasAttribute('data-menu') ? layer : null;
  const own = layer?.querySelector<HTMLElement>(selector);
  const control = own ?? menu?.closest('[data-layer]')?.querySelector<HTMLElement>(selector);
  if (control && !own) menu?.close();
  control?.click();
  return Boolean(control);
}

/** Moves focus to the nearest control in a direction, or moves a focused slider. Says whether anything moved. */
export function moveFocus(direction: Direction): boolean {
  const from = focusedControl() ?? defaultControl();
  const isSideways = direction === 'left' || direction === 'right';
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  if (isSideways && from instanceof HTMLInputElement && from.type === 'range') {
    from.stepUp(sign);
    return from.dispatchEvent(new Event('input'));
  }
  // A steering key that is pressed just as a card opens mustn't move the mark off its main button.
  if (!from || (isSideways && from.matches('[role="dialog"] [data-main]'))) return false;
  const next = nearest(from, isSideways, sign);
  next?.focus();
  return next !== undefined;
}

/** Where nothing lies that way, the next control in reading order, so that all can be reached. */
function nearest(from: HTMLElement, isSideways: boolean, sign: number): HTMLElement | undefined {
  const controls = shownControls();
  const [along, across] = extentsOf(from, isSideways);
  const costs = controls.map((control) => {
    const [itsAlong, itsAcross] = extentsOf(control, isSideways);
    const ahead = sign > 0 ? itsAlong.start - along.end : along.start - itsAlong.end;
    const aside = Math.max(0, itsAcross.start - across.end, across.start - itsAcross.end);
    if (ahead < -1 || (isSideways && aside > 0)) return Number.POSITIVE_INFINITY;
    return ahead + aside * DETOUR_COST + Math.abs(itsAcross.start - across.start) / 1000;
  });
  const least = Math.min(...costs);
  return controls.at(Number.isFinite(least) ? costs.indexOf(least) : (controls.indexOf(from) + sign) % controls.length);
}

function extentsOf(control: HTMLElement, isSideways: boolean): { start: number; end: number }[] {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const spans = [
    { start: left, end: right },
    { start: top, end: bottom },
  ];
  return isSideways ? spans : spans.reverse();
}

function focusedButton(): HTMLElement | null {
  const control = focusedControl();
  return control?.matches('button, a') ? control : null;
}

function topLayer(): Element | null {
  return document.querySelector('dialog[open]') ?? document.querySelector('[data-layer]:not([hidden])');
}

function defaultControl(): HTMLElement | undefined {
  return shownControls().find((control) => control.hasAttribute('data-default'));
}

function shownControls(): HTMLElement[] {
  const holder = document.querySelector('dialog[open]') ?? document;
  return [...holder.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
}

function isShown(element: HTMLElement): boolean {
  return element.getClientRects().length > 0;
}
