import { clamp, wrap } from '../../../core/units';
import { drawPlayer } from '../../../scenes/draw/draw-world';
import { FREEZE_SECONDS } from '../../../scenes/draw/scenery';
import { drawnX, drawnY, type View } from '../../../scenes/draw/view';
import type { FactoryWorld } from '../components';

/** Every face fills the same ten cells as the box that collides. */
const FACES = {
  calm: 'Uo.oU\n[_w_]',
  blinking: 'U-.-U\n[_w_]',
  leaping: '\\^.^/\n[_U_]',
  alarmed: '\\O.O/\n[_o_]',
  enchanted: 'U*.*U\n[_U_]',
  dazed: 'Ux.xU\n[_~_]',
} as const;

const CLAW_OPEN = ' ┌─┴─┐\n/     \\';
const CLAW_SHUT = '┌──┴──┐\n│     │\n\\     /';
const CABLE = new Array(32).fill('│').join('\n');
const CLAW = { waitSeconds: FREEZE_SECONDS + 0.35, dropSeconds: 0.45, dragColumnsPerSecond: 16 };

export function drawBailey(view: View<FactoryWorld>): void {
  if (view.world.outcome === 'lost') drawCapture(view);
  else drawPlayer(view, 1, faceOf(view));
}

function faceOf({ world, clock }: View<FactoryWorld>): string {
  const { Velocity, Gravity, Jumping, Magic } = world.components;
  const { player } = world;
  const falling = Velocity.y[player] * Gravity.direction[player];
  if (world.outcome === 'won' || falling < -Jumping.speed[player] / 3) return FACES.leaping;
  if (falling > Jumping.speed[player] || (Gravity.floatTicks[player] > 0 && world.score > 0)) return FACES.alarmed;
  if (Magic.ticksLeft[player] > 0) return FACES.enchanted;
  return wrap(clock, 3) > 2.85 ? FACES.blinking : FACES.calm;
}

/** A claw comes down and drags Bailey back to the start. A dim box stays to show the contact. */
function drawCapture(view: View): void {
  const { painter, inks, world } = view;
  const seconds = view.reducedMotion ? 0 : view.secondsSinceEnd - CLAW.waitSeconds;
  const dropped = clamp(seconds / CLAW.dropSeconds, 0, 1);
  drawPlayer(view, dropped < 1 ? 1 : 0.45, FACES.dazed);
  if (dropped === 0) return;

  const dragging = Math.max(0, seconds - CLAW.dropSeconds - 0.2);
  const x = drawnX(world, world.player, 1) - dragging * dragging * CLAW.dragColumnsPerSecond;
  const y = Math.max(Math.min(2, drawnY(world, world.player, 1)), drawnY(world, world.player, 1) - dragging * 3);
  if (x < -8) return;
  const clawY = (y + 1) * dropped * (2 - dropped) - 2;
  painter.text(CABLE, x + 2, clawY - 32, inks.muted);
  painter.text(dropped < 1 ? CLAW_OPEN : CLAW_SHUT, x - 1, clawY, inks.text);
  if (dropped === 1) painter.text(FACES.dazed, x, y, view.playerInk(world));
}
