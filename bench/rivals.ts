// `npm run rivals`: how near their medals the computer's rivals finish, and how a newcomer fares.
import { parseArgs } from 'node:util';
import { MODES, seedSetup, titleOf } from '../harness/modes';
import { percentile } from '../harness/percentile';
import { medalValues, rivalsOf } from '../harness/players/rivals';
import { simulatedPlayer } from '../harness/players/trials';
import { CASUAL, CLUMSY, type Skill } from '../src/pilot/player';
import { outranks } from '../src/records/ranking';
import { type Result, Run } from '../src/runs/run';
import type { Setup } from '../src/runs/setup/mode';

const GOES = 5;
const { values: options } = parseArgs({
  options: { seeds: { type: 'string', default: '100' }, only: { type: 'string', default: '' } },
});
const seeds = Array.from({ length: Number(options.seeds) }, (_, seed) => seed);

console.log(
  '| Mode | Bronze | Silver | Gold | A pass is a medal | In order | Clumsy passes | Casual passes | Most processor time |',
);
console.log('| --- | --- | --- | --- | --- | --- | --- | --- | --- |');
for (const mode of MODES.filter((each) => titleOf(each).includes(options.only))) {
  const levels = [];
  for (const seed of seeds) levels.push(await measure(seedSetup(mode, seed)));
  const spreads = seedSetup(mode, 0)
    .ruleset.medals.slice(0, 3)
    .map((goal, medal) => {
      const values = levels.map(({ values }) => values[medal]);
      return `${goal}: ${[0, 10, 50, 90, 100].map((rank) => percentile(values, rank)).join(' / ')}`;
    });
  const shares = [
    levels.flatMap(({ earned }) => earned),
    ...['isInOrder', 'clumsyPasses', 'casualPasses'].map((fact) => levels.map((level) => level[fact])),
  ].map((facts) => `${Math.floor((100 * facts.filter(Boolean).length) / facts.length)}%`);
  const slowest = `${Math.max(...levels.map(({ ms }) => ms)).toFixed(0)} ms`;
  console.log(`| ${[titleOf(mode), ...spreads, ...shares, slowest].join(' | ')} |`);
  if (!levels.every(({ isInOrder }) => isInOrder)) process.exitCode = 1;
}

async function measure(setup: Setup) {
  const start = process.cpuUsage();
  const results = (await rivalsOf(setup)).map(({ result }) => result).reverse();
  const ms = process.cpuUsage(start).user / 1000;
  const values = medalValues(setup, results);
  const { medals } = setup.ruleset;
  return {
    ms,
    values,
    earned: values.map((value, medal) =>
      setup.info.measure === 'par' ? value - 1 <= medals[medal] : value + 1 >= medals[medal],
    ),
    isInOrder: beats(setup, results[1], results[0]) && beats(setup, results[2], results[1]),
    clumsyPasses: passes(setup, CLUMSY, results[0]),
    casualPasses: passes(setup, CASUAL, results[0]),
  };
}

/** Whether a simulated player, who learns nothing from one go to the next, beats a result in any of a few. */
function passes(setup: Setup, skill: Skill, rival: Result): boolean {
  return Array.from({ length: GOES }).some((_, go) => {
    const run = new Run(setup);
    const player = simulatedPlayer(setup, skill, Number(setup.level.id) * GOES + go, 'cautious');
    while (!run.isOver && !beats(setup, run.result(), rival)) run.step(player(run.world));
    return beats(setup, run.result(), rival);
  });
}

function beats({ info }: Setup, a: Result, b: Result): boolean {
  return outranks(info, { result: a, par: 0 }, { result: b, par: 0 });
}
