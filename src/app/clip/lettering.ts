import { joined } from '../../page/play/wording';
import { fontOf } from '../../scenes/text/font';
import { blendColours, type Colour } from '../../theme/colour';
import type { Palette } from '../../theme/palettes';
import { PICTURE } from './camera';

/** The strip under the picture, in pixels. */
export const FOOT_HEIGHT = 40;
const PADDING = 16;
const CARD = { width: 360, height: 220, top: 100 };

/** What is written into a clip. The browser lays it out, since a course's name may be in any script. */
export interface ClipWords {
  readonly title: string;
  readonly level: string;
  readonly address: string;
  /** What made the run easier, if anything did. */
  readonly assists: string;
  readonly score: string;
  /** A record, a medal or a rank, if it earned any. */
  readonly honours: string;
}

/** The game's name and any assists on the left, and the site's address on the right. */
export function drawFoot(context: CanvasRenderingContext2D, palette: Palette, words: ClipWords): void {
  const { width, height: top } = PICTURE;
  const middle = top + 1 + FOOT_HEIGHT / 2;
  fill(context, palette.board, 0, top, width, FOOT_HEIGHT);
  fill(context, blendColours(palette.board, palette.accent, 0.55), 0, top, width, 2);
  const address = { pixels: 16, colour: palette.text, align: 'right', mostWidth: width * 0.42 } as const;
  let right = width - 2 * PADDING - write(context, words.address, width - PADDING, middle, address);
  if (words.assists) {
    const mark = { ...address, colour: palette.reward };
    right -= PADDING + write(context, `[${words.assists.toUpperCase()}]`, right, middle, mark);
  }
  const title = { pixels: 20, colour: palette.accent, align: 'left', mostWidth: right - PADDING } as const;
  write(context, words.title.toUpperCase(), PADDING, middle, title);
}

/** The card that a clip ends on. It opens from its middle line, as `openness` goes from 0 to 1. */
export function drawScoreCard(
  context: CanvasRenderingContext2D,
  palette: Palette,
  words: ClipWords,
  openness: number,
): void {
  const { width, height, top } = CARD;
  const [middle, left] = [PICTURE.width / 2, (PICTURE.width - width) / 2];
  const inset = Math.round((height * (1 - openness)) / 2);
  // A double line, like the page's cards.
  for (const [ring, colour] of [palette.accent, palette.board, palette.accent, palette.board].entries()) {
    const gap = 2 * ring;
    fill(context, colour, left + gap, top + inset + gap, width - 2 * gap, height - 2 * (inset + gap));
  }
  if (openness < 1) return;
  const line = { align: 'center', mostWidth: width - 3 * PADDING } as const;
  const heading = joined(words.assists, words.honours) || 'Final score';
  write(context, heading.toUpperCase(), middle, top + 40, { ...line, pixels: 19, colour: palette.reward });
  write(context, words.score, middle, top + 98, { ...line, pixels: 64, colour: palette.text });
  write(context, words.level, middle, top + 150, { ...line, pixels: 15, colour: palette.muted });
  write(context, 'Your turn.', middle, top + 184, { ...line, pixels: 19, colour: palette.accent });
}

interface Style {
  readonly pixels: number;
  readonly colour: Colour;
  readonly align: CanvasTextAlign;
  /** Words that are wider than this are set smaller. */
  readonly mostWidth: number;
}

/** Gives the width that the words took. */
function write(context: CanvasRenderingContext2D, words: string, x: number, y: number, style: Style): number {
  context.font = fontOf(style.pixels);
  const font = fontOf(Math.floor(style.pixels * Math.min(1, style.mostWidth / context.measureText(words).width)));
  Object.assign(context, { font, fillStyle: style.colour, textAlign: style.align, textBaseline: 'middle' });
  context.fillText(words, x, y);
  return context.measureText(words).width;
}

function fill(context: CanvasRenderingContext2D, fillStyle: Colour, ...area: [number, number, number, number]): void {
  Object.assign(context, { fillStyle }).fillRect(...area);
}
