import { cac } from 'cac';
import { version } from '../../package.json';
import { parseWholeNumber } from '../core/parse-number';
import { messageOf, quoted, Refusal } from '../core/refusal';
import { GAMES } from '../games';
import { encodeCourse } from '../games/flappy-block/courses/course-code';
import { Catalog } from '../page/catalog/catalog';
import { parsePlayer } from '../records/challenge/player';
import { encodeReplay } from '../runs/codes/replay-code';
import { mergeChallenges, namedChallenge } from './challenge';
import { keepValuesAsTyped, typedOptions } from './options';
import { readCourseFile } from './read-file';
import { serve } from './serve';
import { solve } from './solve';
import { verify } from './verify';

const DEFAULT_PORT = '8420';
const LAST_PORT = 65535;

const catalog = new Catalog(GAMES);
const cli = cac('freefall');

cli
  .command('[...words]', 'Serve the arcade on this computer and print its address')
  .usage('[command] [options]')
  .option('--port <N>', `The port; 0 picks a free one (default: ${DEFAULT_PORT})`)
  .action(async (words: string[], options: object) => {
    if (words.length > 0) throw new Refusal(`There is no command called ${quoted(words[0])}. Try freefall --help.`);
    const { port = DEFAULT_PORT } = typedOptions(options);
    console.log(`Freefall Arcade is at ${await serve(parseWholeNumber('port', port, 0, LAST_PORT))}`);
  });

cli
  .command('verify <...replay>', 'Replay a link, a code or a file, and print the result as JSON')
  // A link that picked up spaces arrives as several words.
  .action(async (words: string[]) => printJson(await verify(catalog, words.join(' '))));

cli
  .command('solve <game>', `Let the pilot play (${GAMES.map(({ id }) => id).join(', ')}) and print the replay code`)
  .option('--mode <M>', 'The mode (default: classic)')
  .option('--seed <N>', 'A seed, or "daily" (default: a fresh one)')
  .option('--room <N>', 'A room of Escape (default: 1)')
  .option('--course <FILE>', 'A course for Flappy Block')
  .option('--rules <N>', 'A version of the rules (default: 1 with a numbered seed, otherwise the newest)')
  .option('--seconds <S>', 'Stop after this long (default: at a win, or one minute past top speed)')
  .option('--name <NAME>', 'Print a challenge code, with the run under this name')
  .action(async (game: string, options: object) => {
    const typed = typedOptions(options);
    const player = typed.name === undefined ? null : parsePlayer(typed.name);
    const replay = await solve(catalog, game, typed);
    console.log(player ? namedChallenge(replay, player) : encodeReplay(replay));
  });

cli
  .command('challenge <...sources>', 'Merge links, codes and files of one level, and print one challenge code')
  .action(async (sources: string[]) => console.log(await mergeChallenges(catalog, sources)));

cli
  .command('course <file>', 'Read a course and print it as JSON')
  .option('--link', 'Print the code for a #course= link instead')
  .action(async (path: string, { link }: { link?: boolean }) => {
    const course = await readCourseFile(path);
    if (link) console.log(encodeCourse(course));
    else printJson(course);
  });

// The catch-all that names an unknown command is no part of the usage.
cli.help((sections) =>
  sections.map((section) => ({ ...section, body: section.body.replace('[...words]', '(none)    ') })),
);
cli.version(version);

function printJson(value: object): void {
  console.log(JSON.stringify(value, null, 2));
}

try {
  cli.parse(keepValuesAsTyped(process.argv, cli), { run: false });
  await cli.runMatchedCommand();
} catch (error) {
  const advice = error instanceof Error && error.name === 'CACError' ? '. Try freefall --help.' : '';
  console.error(`freefall: ${messageOf(error).replace(/\p{Cc}+/gu, ' ')}${advice}`);
  process.exitCode = 1;
}
