import { cac } from 'cac';
import { version } from '../../package.json';
import { parseWholeNumber } from '../core/parse-number';
import { messageOf, quoted, Refusal } from '../core/refusal';
import { GAMES } from '../games';
import { Catalog } from '../page/catalog/catalog';
import type { LevelOption } from '../page/catalog/game-cli';
import { parsePlayer } from '../records/challenge/player';
import { encodeReplay } from '../runs/codes/replay-code';
import { mergeChallenges, namedChallenge } from './challenge';
import { keepValuesAsTyped, typedOptions } from './options';
import { readFileWith } from './read-file';
import { serve } from './serve';
import { solve } from './solve';
import { verify } from './verify';

const DEFAULT_PORT = '8420';
const LAST_PORT = 65535;

const catalog = new Catalog(GAMES);
const gameClis = await Promise.all(GAMES.map((game) => game.loadCli?.()));
const levelOptions: LevelOption[] = [
  { kind: 'seed', value: 'N', help: 'A seed, or "daily" (default: a random one)' },
  ...gameClis.flatMap((game) => game?.levelOptions ?? []),
];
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
  .action(async (words: string[]) => console.log(JSON.stringify(await verify(catalog, words.join(' ')), null, 2)));

const solveCommand = cli
  .command('solve <game>', `Let the pilot play (${GAMES.map(({ id }) => id).join(', ')}) and print the replay code`)
  .option('--mode <M>', 'The mode (default: classic)');
for (const { kind, value, help } of levelOptions) solveCommand.option(`--${kind} <${value}>`, help);
solveCommand
  .option('--rules <N>', 'A version of the rules (default: 1 with a numbered seed, otherwise the newest)')
  .option('--seconds <S>', 'Stop after this long (default: at a win, or one minute past top speed)')
  .option('--name <NAME>', 'Print a challenge code, with the run under this name')
  .action(async (game: string, options: object) => {
    const typed = typedOptions(options);
    const player = typed.name === undefined ? null : parsePlayer(typed.name);
    const replay = await solve(catalog, game, typed, levelOptions);
    console.log(player ? namedChallenge(replay, player) : encodeReplay(replay));
  });

cli
  .command('challenge <...sources>', 'Merge links, codes and files of one level, and print one challenge code')
  .action(async (sources: string[]) => console.log(await mergeChallenges(catalog, sources)));

for (const game of gameClis) game?.addCommands?.(cli, readFileWith);

// The catch-all that names an unknown command is no part of the usage.
cli.help((sections) =>
  sections.map((section) => ({ ...section, body: section.body.replace('[...words]', '(none)    ') })),
);
cli.version(version);

try {
  cli.parse(keepValuesAsTyped(process.argv, cli), { run: false });
  await cli.runMatchedCommand();
} catch (error) {
  const advice = error instanceof Error && error.name === 'CACError' ? '. Try freefall --help.' : '';
  console.error(`freefall: ${messageOf(error).replace(/\p{Cc}+/gu, ' ')}${advice}`);
  process.exitCode = 1;
}
