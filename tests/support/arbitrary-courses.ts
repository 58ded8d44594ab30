import fc from 'fast-check';
import { COURSE_LIMITS, gapRange, tidyName } from '../../src/games/flappy-block/courses/course';
import { wallFrom } from '../../src/games/flappy-block/courses/wall-fields';

const within = ({ least, most }) => fc.integer({ min: least, max: most });

const anyMachine = (range) => within(range).filter((value) => value !== 0);

const anyWall = within(COURSE_LIMITS.height).chain((height) =>
  fc.record(
    {
      gap: within(gapRange(height)),
      height: fc.constant(height),
      spacing: within(COURSE_LIMITS.spacing),
      blackBox: fc.boolean(),
      bone: fc.option(within(COURSE_LIMITS.row)),
      slide: anyMachine(COURSE_LIMITS.slide),
      fan: anyMachine(COURSE_LIMITS.fan),
      press: anyMachine(COURSE_LIMITS.press),
    },
    { noNullPrototype: true, requiredKeys: ['gap', 'height', 'spacing', 'blackBox', 'bone'] },
  ),
);

/** Pieces that mean something to the course reader, to a spreadsheet or to a replay link. */
const awkwardPiece = fc.constantFrom(
  ...`,;"'#=+-@ `,
  'gap',
  'height',
  'bone',
  '12',
  'sep=',
  '```',
  'FFR1-',
  'é',
  '犬',
  '🐶',
);

const anyName = fc
  .oneof(fc.string({ unit: awkwardPiece, maxLength: 5 }), fc.string({ unit: 'grapheme', maxLength: 50 }))
  .map((name) => tidyName(name) || 'Dock');

export const anyWalls = fc.array(anyWall, { minLength: 1, maxLength: 12 });
export const anyCourse = fc.record({ name: anyName, walls: anyWalls }, { noNullPrototype: true });

export const isValidWall = (wall) => wallFrom(({ name }) => wall[name]) !== null;
