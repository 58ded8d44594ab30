import { Random } from '../../../core/random';
import type { Ink } from '../../text/ink';
import type { View } from '../view';

const MOST_PARTICLES = 140;

/** Positions are in cells, speeds in cells a second, and times in seconds. */
interface Particle {
  readonly text: string;
  readonly ink: Ink;
  readonly life: number;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  /** A negative age is a wait before it appears. */
  age: number;
  readonly gravity: number;
  readonly scale: number;
}

type Launch = Pick<Particle, 'text' | 'ink' | 'x' | 'y' | 'life'> & Partial<Particle>;

interface Burst {
  readonly glyphs: string;
  readonly ink: Ink;
  readonly count: number;
  /** In columns a second. */
  readonly speed: number;
  readonly life: number;
  readonly gravity?: number;
  readonly scale?: number;
  readonly delay?: number;
}

/** Flying glyphs and rising labels. They have a random stream of their own, so they can't change a level. */
export class Particles {
  private live: Particle[] = [];
  private readonly labels = new WeakMap<Ink, Particle>();
  private readonly random = new Random(0, 'particles');

  /** Anywhere from `least` to `most`. */
  between(least: number, most: number): number {
    return least + (this.random.between(0, 1000) / 1000) * (most - least);
  }

  /** Decoration, which reduced motion and a slow machine go without. */
  add(view: View, launch: Launch): void {
    if (!view.reducedMotion && this.live.length < (MOST_PARTICLES * (view.detail + 1)) / 3) this.launch(launch);
  }

  burst(view: View, x: number, y: number, { glyphs, count, speed, life, delay = 0, ...rest }: Burst): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + this.between(0, 1)) / count) * 2 * Math.PI;
      const pace = speed * this.between(0.45, 1);
      // A cell is twice as tall as it is wide.
      const [speedX, speedY] = [Math.cos(angle) * pace, (Math.sin(angle) * pace) / 2];
      this.add(view, {
        text: glyphs[index % glyphs.length],
        x,
        y,
        speedX,
        speedY,
        life: life * this.between(0.6, 1),
        age: -delay,
        ...rest,
      });
    }
  }

  /** Words that matter, so they show in reduced motion too, standing still. They replace the last in their ink. */
  label(view: View, text: string, x: number, y: number, ink: Ink, leastScale = 1, life = 0.9): void {
    const scale = Math.max(leastScale, view.wordScale);
    const half = (text.length * scale) / 2 + 1;
    const within = Math.max(half, Math.min(view.columnsShown - half, x));
    const speedY = view.reducedMotion ? 0 : (-2 * leastScale) / life;
    this.live = this.live.filter((particle) => particle !== this.labels.get(ink));
    this.labels.set(ink, this.launch({ text, ink, x: within, y, life, scale, speedY }));
  }

  draw({ painter }: View, elapsedSeconds: number): void {
    for (const particle of this.live) {
      particle.age += elapsedSeconds;
      if (particle.age < 0) continue;
      particle.speedY += particle.gravity * elapsedSeconds;
      particle.x += particle.speedX * elapsedSeconds;
      particle.y += particle.speedY * elapsedSeconds;
      const alpha = Math.min(1, 2 * (1 - particle.age / particle.life));
      painter.centred(particle.text, particle.x, particle.y, particle.ink, alpha, particle.scale);
    }
    this.live = this.live.filter(({ age, life }) => age < life);
  }

  clear(): void {
    this.live = [];
  }

  private launch({ text, ink, x, y, life, speedX = 0, speedY = 0, age = 0, gravity = 0, scale = 1 }: Launch): Particle {
    const particle = { text, ink, x, y, life, speedX, speedY, age, gravity, scale };
    this.live.push(particle);
    return particle;
  }
}
