import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COURSE_LIMITS, WALL_DEFAULTS } from '../../../../src/games/flappy-block/courses/course';
import { readCourse, readCourseText } from '../../../../src/games/flappy-block/courses/read-course';
import { anyWalls, isValidWall } from '../../../support/arbitrary-courses';
import { mutated, resultOrRefusal } from '../../../support/fuzzing';

const wall = (gap, rest = {}) => ({ gap, ...WALL_DEFAULTS, ...rest });
const DOCK = 'The loading dock\ngap,height,spacing,black_box\n16,10,44,no\n13,9,40,yes\n';
const DOCK_WALLS = [wall(16, { height: 10, spacing: 44 }), wall(13, { blackBox: true })];

describe('a table', () => {
  test('gives its name and its walls', () => {
    expect(readCourseText(DOCK)).toEqual({ name: 'The loading dock', walls: DOCK_WALLS });
  });

  test.each([
    ['aligned with spaces', '  gap  height  spacing  black box\n   16      10       44\n   13       -        -  x'],
    ['a space after each comma', 'gap, height, spacing, blackBox\n16, "10", 44, no\n13, , , "yes"'],
    ['units and plurals in headings', 'Gaps (row);Height [rows];Spacing;Black boxes?\n16;10;44\n13;;;Y'],
    ['comments', '# one\ngap,height,spacing,black_box # two\n16,10,44 # three, 4\n  # "five\n13,,,1,# six'],
    ['a comment that a spreadsheet quoted', 'gap,height,spacing,black_box\n"# a, b",,,\n16,10,44,\n13,,,1'],
    ['notes with # and line breaks', 'gap,Wall #,height,spacing,black_box\n16,#1,10,44\n13,"a\nb #2",,,x\n,end'],
    ['a first column headed #', '#,gap,height,spacing,black_box\n1,16,10,44\n2,13,,,x'],
    ['row numbers with no heading', ',gap,height,spacing,black_box\n0,16,10,44,False\n1,13,9,40,True'],
    ['a note with no heading', 'gap height spacing black_box\n16 10 44 no an easy one\n13 9 40 yes'],
    ["Excel's delimiter line", 'sep=;\ngap;height;spacing;black_box\n16;10;44\n13;;;x'],
    ['a Markdown fence', '```csv\ngap,height,spacing,black_box\n16,10,44\n13,,,x\n```'],
    ['full-width letters and digits', 'ｇａｐ,height,spacing,black_box\n１６,10,４４\n13,,,ｘ'],
    [
      'direction marks',
      '\u200Fgap,height,spacing,black_box\n\u200E16,10\u200F,\u202A44\u202C\n\u200F\n\u061C13,\u200E,,x',
    ],
    ['Arabic, Persian and Indian digits', 'gap,height,spacing,black_box\n١٦,۱۰,४४\n١٣٫٠,,,١'],
    ['Turkish capitals and accents', 'GAP,HEİGHT,spacıng,bláck_box\n16,10,44\n13,,,x'],
    ['words under a heading like one of ours', 'gap,side,height,spacing,black_box\n16,left,10,44\n13,right,,,x'],
    ['its header twice', 'gap,height,spacing,black_box\n16,10,44\ngap,height,spacing,black_box\n13,,,x'],
    ['an extra column named like one of ours', 'gap,weight,height,spacing,black_box,done\n16,1,10,44,,1\n13,2,,,x'],
  ])('reads the same with %s', (_, text) => {
    expect(readCourseText(text, 'dock')).toEqual({ name: 'dock', walls: DOCK_WALLS });
  });

  test('reads the same however it was saved', () => {
    const savings = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', ' ', '   '),
      order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 }),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', '\n\n'),
      decimals: fc.constantFrom('', '.0', ',0', '.00'),
      answers: fc.constantFrom(['no', 'yes'], ['false', 'true'], ['0', '1'], ['', 'x']),
      titles: fc.constantFrom([], ['Mind the gap'], ['Gap', 'by Ana, 2026', ''], ['Height and spacing']),
      encoding: fc.constantFrom('utf8', 'utf16le'),
      mark: fc.constantFrom('', '\uFEFF'),
      capitals: fc.boolean(),
      quotes: fc.boolean(),
    });
    fc.assert(
      fc.property(anyWalls, savings, (walls, saved) => {
        const number = (value) => (value === null || value === undefined ? '' : value + saved.decimals);
        const cell = (text) => {
          if (saved.quotes || text.includes(saved.delimiter[0])) return `"${text}"`;
          return text === '' && saved.delimiter.includes(' ') ? '-' : text;
        };
        const rows = [
          ['gap', 'height', 'spacing', 'bone', 'slide', 'fan', 'press', 'black_box', 'note'],
          ...walls.map((w) => [
            ...[w.gap, w.height, w.spacing, w.bone, w.slide, w.fan, w.press].map(number),
            saved.answers[+w.blackBox],
            'a, b',
          ]),
        ].map((row) => saved.order.map((index) => cell(row[index])).join(saved.delimiter));
        const text = saved.mark + [...saved.titles, ...rows].join(saved.lineEnd);
        const bytes = Buffer.from(saved.capitals ? text.toUpperCase() : text, saved.encoding);
        expect(readCourse(bytes, 'dock.csv').walls).toEqual(walls);
      }),
      { numRuns: 500 },
    );
  });
});

test('the digits of every script are read', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const gaps = [10, 12, 13, 14, 15, 16, 17, 18, 19];
    const text = gaps.map((gap) => gap.toLocaleString('en', { numberingSystem })).join('\n');
    // Chinese numerals are words, and no digits to Unicode.
    if (numberingSystem === 'hanidec') expect(() => readCourseText(`gap\n${text}`)).toThrow('gap is "一〇"');
    else expect(readCourseText(text).walls, numberingSystem).toEqual(gaps.map((gap) => wall(gap)));
  }
});

describe('a list of gaps', () => {
  test.each([
    '16\n13\n20',
    '16,13,20',
    '１６\n１３\n２０',
    '\u200F١٦\n\u200F١٣\n\u200F٢٠',
    '16, 13, 20,',
    '16 13\t20 # the last',
    '16,0;13,0;20,0',
    '16,0 13,0 20,0',
    '"16,0","13,0","20,0"',
    '16,0\n13.0\n\n20,00',
    '16,,\n13,,\n,,\n20,,',
    'gap\n16,0\n13\n20',
    'wall gap\n1 16\n2 13\n3 20',
    'Mind the gap\n16 13 20',
    'Dog and bone\n16\n13\n20',
    '3 easy walls\n16\n13\n20',
  ])('%j is three walls', (text) => {
    expect(readCourseText(text).walls).toEqual([wall(16), wall(13), wall(20)]);
  });
});

describe('the name', () => {
  test.each([
    ['Dock, part 2', 'Dock, part 2'],
    ['Dock;;;', 'Dock'],
    ['"Dock, ""B""",,', 'Dock, "B"'],
    ['"Dock";"";""', 'Dock'],
    ['"Quick" dock', '"Quick" dock'],
    ['Level #3 # my best', 'Level #3'],
    ["'Tis the dock", "'Tis the dock"],
    ['# a comment\n\nDock\nby Ana', 'Dock'],
    ['2026', '2026'],
    ['<b>倉庫</b>', '<b>倉庫</b>'],
    ['a'.repeat(COURSE_LIMITS.nameLength + 1), 'a'.repeat(COURSE_LIMITS.nameLength)],
  ])('of %j is %j', (title, name) => {
    expect(readCourseText(`${title}\ngap\n16`).name).toBe(name);
  });

  test.each(['my.dock.csv', '/home/ana/my.dock.txt', 'C:\\Ana\\my.dock.CSV'])('falls back to that of %s', (path) => {
    expect(readCourse(Buffer.from('16'), path).name).toBe('my.dock');
  });
});

describe('a refusal', () => {
  test.each([
    ['gap,height\n\n16,9\n40,9', /^Line 4, column 1: gap is "40".* from 5 to 26 when the height is 9/],
    ['gap,height\n16,2', /^Line 2, column 2: height is "2".* from 3 to 30/],
    ['gap,spacing\n16,12.5', /^Line 2, column 2: spacing is "12.5".* whole number from 10 to 250/],
    ['gap,bone\n16,yes', /^Line 2, column 2: bone is "yes".* from 1 to 30/],
    ['gap,black_box\n16,maybe', /^Line 2, column 2: black_box is "maybe".* yes or no/],
    ['height,gap\n9,', /^Line 2, column 2: gap is empty/],
    ['gap,note\n16,"a\nb"\n# c\n0x10,d', /^Line 5, column 1: gap is "0x10"/],
    ['gap,height\n16,#N/A', /^Line 2, column 2: height is "#N\/A"/],
    ['gap,height\n16,9\n#REF!,9', /^Line 3, column 1: gap is "#REF!"/],
    ['gap,height\n16,9,0', /^Line 2, column 3: "0" stands under no heading/],
    ['gap\theight\tspacing\n16\t\t\t10', /^Line 2, column 4: "10" stands under no heading/],
    ['gap height spacing\n16         12', /^Line 2, column 2: .*which column "12" is in/],
    ['gap height spacing\n16  12', /^Line 2, column 2: .*which column "12" is in/],
    ['gap,note\n16,"open\n13,b', /^Line 2, column 2: a quote mark/],
    ['gap,Gap\n16,13', /^Line 1, column 2: "gap" heads two columns/],
    ['gap,heigth\n16,12', /^Line 1, column 2: "heigth" looks misspelt. Write "height"/],
    ['gap,spaceing\n16,12', /Write "spacing"/],
    ['gap,blak box\n16,x', /Write "black_box"/],
    ['height,spacing\n10,20', /^Line 1, column 1: the header has no "gap" column/],
    ['Dock\ngap,height\n', /^Line 2, column 1: no wall follows/],
    ['16,10\n13,9', /^Line 1, column 2: several rows and several columns.* header/],
    ['16,10,44,no\n13', /several rows and several columns/],
    ['12,5;13', /^Line 1, column 1: gap is "12,5"/],
    ['NaN\n13', /^Line 1, column 1: gap is "NaN"/],
    ['#DIV/0!\n13', /^Line 1, column 1: gap is "#DIV/],
    ['1O\n13', /^Line 1, column 1: gap is "1O"/],
    ['16\nthirteen\n12', /^Line 2, column 1: gap is "thirteen"/],
    ['', /holds no course/],
    ['{"runs": []}', /holds no course/],
  ])('of %j says where and what would be right', (text, message) => {
    expect(() => readCourseText(text)).toThrow(message);
  });

  test.each(['height', 'spacing', 'bone', 'slide', 'fan', 'press'])('or the value meets any slip in %s', (name) => {
    const value = name === 'spacing' ? 12 : 3;
    const slips = [...name].flatMap((letter, at) => {
      const [before, after] = [name.slice(0, at), name.slice(at + 1)];
      const changes = at === 0 ? [`ѕ${after}`] : ['', 'q', letter + letter].map((typed) => before + typed + after);
      return [...changes, before + after.slice(0, 1) + letter + after.slice(1)];
    });
    for (const slip of slips) {
      const read = () => readCourseText(`gap,${slip}\n16,${value}`).walls[0][name];
      const outcome = resultOrRefusal(read);
      if (outcome) expect(outcome, slip).toBe(value);
      else expect(read, slip).toThrow(`"${slip}" looks misspelt. Write "${name}"`);
    }
  });

  test('comes at the first wall past the limit', () => {
    expect(readCourseText(`gap\n${'16\n'.repeat(2000)}`).walls).toHaveLength(2000);
    expect(() => readCourseText(`gap\n${'16\n'.repeat(2001)}`)).toThrow(/^Line 2002.* at most 2,000 walls/);
    expect(() => readCourseText('16 '.repeat(2001))).toThrow(/column 2001.* at most 2,000 walls/);
  });

  test('comes at the first byte past the limit', () => {
    const padded = (size) => Buffer.from('16\n#'.padEnd(size, 'x'));
    expect(readCourse(padded(COURSE_LIMITS.bytes), 'a').walls).toHaveLength(1);
    expect(() => readCourse(padded(COURSE_LIMITS.bytes + 1), 'a')).toThrow(/larger than 1 MB/);
  });
});

test('any damage to a file gives a sound course or a refusal', () => {
  const piece = fc.constantFrom(...',;\t "#\n\r-.0123456789x\0\xff', 'gap', 'bone', '1e999', '__proto__');
  const samples = [DOCK, DOCK.replaceAll(',', '  '), DOCK.replaceAll(',', ';'), '16\n13\n20', '"Dock"\n16,13,20'];
  const files = fc.oneof(
    ...samples.map((sample) => mutated(sample, piece).map((pieces) => Buffer.from(pieces.join(''), 'latin1'))),
    fc.uint8Array(),
  );
  const courses = fc.sample(files, 4000).flatMap((bytes) => resultOrRefusal(() => readCourse(bytes, 'a')) ?? []);
  expect(courses.length).toBeGreaterThan(400);
  expect(courses.filter(({ name, walls }) => !name || walls.length === 0 || !walls.every(isValidWall))).toEqual([]);
});
