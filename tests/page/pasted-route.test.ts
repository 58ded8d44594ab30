import { expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { COURSE_ENVELOPE } from '../../src/games/flappy-block/courses/course-code';
import { pastedRoute } from '../../src/page/sharing/pasted-route';
import { CHALLENGE_ENVELOPE } from '../../src/records/challenge/code';
import { codeLink } from '../../src/runs/codes/code-link';
import { REPLAY_ENVELOPE } from '../../src/runs/codes/replay-envelope';

const PAGE = 'https://someone.example/arcade/';
const BODY = Uint8Array.of(1, 2, 3);

test.each([
  ['replay', REPLAY_ENVELOPE, 'replay'],
  ['race', REPLAY_ENVELOPE, 'race'],
  ['challenge', CHALLENGE_ENVELOPE, 'challenge'],
  ['course', COURSE_ENVELOPE, 'level'],
])('a message with a %s link leads to it', (word, envelope, kind) => {
  const code = envelope.seal(BODY);
  const message = `[12:01] Ada: STAFF C1-hard, beating #challenge=FFC9-.\n${codeLink(PAGE, word, code)}thanks`;
  expect(pastedRoute(catalog, message)).toMatchObject({ kind, code });
});

test('a bare code, a cut link and the address of a game lead somewhere too, and other text nowhere', () => {
  const code = REPLAY_ENVELOPE.seal(BODY);
  expect(pastedRoute(catalog, `“${code}”`)).toEqual({ kind: 'replay', code });
  expect(pastedRoute(catalog, `${PAGE}#race=${code.slice(0, 12)}`)).toMatchObject({ kind: 'race' });
  expect(pastedRoute(catalog, `Try (${PAGE}?game=sky-fight&seed=7).`)).toMatchObject({ level: { text: '7' } });
  for (const text of ['', 'STAFF C1-hard', `${PAGE}?page=2#top`]) expect(pastedRoute(catalog, text)).toBeNull();
});
