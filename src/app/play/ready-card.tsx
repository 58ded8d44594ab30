import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Control } from '../../core/input';
import { freshSeedRoute, gameRoute, leadsToSeeds, TITLE } from '../../page/address';
import type { GamePage } from '../../page/catalog/game-page';
import type { RunPlan } from '../../page/play/plans';
import {
  describeLevel,
  describeNextDaily,
  describePar,
  describeRival,
  describeStars,
  joined,
} from '../../page/play/wording';
import type { Needs } from '../../page/services';
import { useAnswer } from '../../page/use-answer';
import { describeResult } from '../../records/describe-result';
import { medalValue, nextMedal } from '../../records/medals';
import { dayOf } from '../../runs/setup/daily';
import { isSeeded } from '../../runs/setup/level';
import { levelKindOf, type ModeInfo, type Setup, setupData } from '../../runs/setup/mode';
import { Button, Buttons, type Choice, type Choices, offered } from '../../ui/button';
import { Card } from '../../ui/card';
import { KeyNames, Keys, Shortcut } from '../../ui/keys';
import { ActionMenu } from '../../ui/popup';
import { Story } from '../../ui/story';
import { todayRoute } from '../daily/today-route';
import { askPilot } from '../pilot/ask-pilot';
import type { Attempt } from './attempt';
import { Legend } from './legend';
import type { Play } from './play';

interface ReadyProps extends Needs<'catalog' | 'settings' | 'notices' | 'navigation' | 'sharing'> {
  readonly play: Play;
  readonly gamePage: GamePage;
  /** How to play by touch, if that is how the player is playing. */
  readonly touchHelp: string | null;
  readonly nowMs: number;
  /** Whether the computer's rivals come by themselves, where there is nobody else to race. */
  readonly hasRivals: boolean;
}

export function ReadyCard(props: ReadyProps): JSX.Element {
  const { play, catalog, settings, notices, navigation, sharing, gamePage, touchHelp, nowMs } = props;
  const attempt = play.attempt.value;
  const { plan, ranking, par } = attempt;
  const { setup, race } = plan;
  const standings = attempt.standings.value;
  const notes = levelKindOf(setup).notes?.(setup.level);
  const subtitle = describeLevel(plan, ranking.speed);
  const warning = useAnswer(notices, (signal) => findWarning(setup, gamePage, signal), [setup.level.id]);
  const lines = [notes?.lesson, ...(setup.ruleset.lesson ?? setup.info.lesson)].filter(Boolean);
  const hasDailyBest = Boolean(plan.day && attempt.bests.value?.onLevel);
  const share: Choice | false = hasDailyBest && {
    label: 'Share',
    command: 'share',
    onPress: () => sharing.shareBest(setup),
  };
  const menu: Choice = { label: 'Menu', command: 'menu', onPress: () => navigation.go(TITLE) };
  const practise: Choice | undefined | false = isSeeded(setup.level) &&
    setup.info.loadParts && { label: 'Practise', onPress: () => navigation.openPanel('practice') };
  // A newcomer has nothing to practise yet, and a race's card is full.
  const showsPractise = !race && Boolean(attempt.bests.value?.record);
  const choices = offered([...(race?.choices() ?? [share]), ...levelChoices(plan, props)]);
  const otherWay = !race && gamePage.otherWay?.(setup, { navigation });
  // The level goes into the address, so that Retry is the same race. A phone's card has room for this only under More.
  const raceComputer: Choice | undefined | false = isSeeded(setup.level) &&
    !race &&
    !(props.hasRivals && !plan.rivals) &&
    catalog.manifest(setup.game).loadPlayer && {
      label: 'Race the computer',
      command: 'race',
      onPress: () => navigation.go(gameRoute(setup, setup.level), { asksForRivals: true }),
    };
  const shownCount = race ? Math.min(2, offered(race.choices()).length) : 1;
  const { legend } = setup.ruleset;
  const { hazards } = catalog.manifest(setup.game).palettes[settings.current.value.theme];
  return (
    <Card title={catalog.titleOf(setup)} class="ready">
      {subtitle && <p class="subtitle">{subtitle}</p>}
      {standings ? standings.intro() : notes?.prologue && <Story text={notes.prologue} />}
      <p class="lines">{lines.join('\n')}</p>
      {legend && !race && <Legend entries={legend} colours={hazards} />}
      {touchHelp ? <p class="keys">{touchHelp}</p> : <KeyHelp info={setup.info} />}
      {warning && (
        <p class="danger" role="alert">
          {warning}
        </p>
      )}
      {!race &&
        plan.rivals?.map((rival, index) => (
          <p key={index} class="reward">{`${describeRival(setup.info, rival, par.value)}. Beat it.`}</p>
        ))}
      {!race && <p class="muted lines facts">{factsOf(attempt, nowMs)}</p>}
      <div class="actions">
        <Button label="Start" isMain onPress={() => (touchHelp ? play.startWithAction() : play.start())} />
        <Buttons
          choices={[
            ...choices.slice(0, shownCount),
            !touchHelp && raceComputer,
            showsPractise && practise,
            otherWay,
            menu,
          ]}
        >
          <ActionMenu
            label="More"
            choices={[!!touchHelp && raceComputer, !showsPractise && practise, ...choices.slice(shownCount)]}
          />
        </Buttons>
      </div>
      <Shortcut command="restart" onPress={() => play.begin()} />
      <Shortcut command="back" onPress={() => navigation.back()} />
    </Card>
  );
}

function KeyHelp({ info }: { readonly info: ModeInfo }): JSX.Element {
  const keysFor = useContext(KeyNames);
  return (
    <p class="keys">
      {(Object.entries(info.controls) as [Control, string][]).map(([control, does]) => (
        <span key={control}>
          <Keys keys={keysFor(control)} /> {does}
        </span>
      ))}
      <span>
        <Keys keys={keysFor('pause').slice(0, 1)} /> pause
      </span>
    </p>
  );
}

/** What there is to aim for. */
function factsOf({ plan, bests, earlierRecord, stars, par }: Attempt, nowMs: number): string {
  const { setup, day } = plan;
  const { record, onLevel } = bests.value ?? {};
  if (setup.info.measure === 'stars') return stars.value ? describeStars(setup, stars.value) : '';
  const value = record && medalValue(setup.info, record);
  const goal = typeof value === 'number' && nextMedal(setup, value);
  const aims = day
    ? joined(
        onLevel && `${day === dayOf(nowMs) ? "Today's" : 'Your'} best: ${describeResult(setup.info, onLevel)}`,
        describeNextDaily(nowMs),
      )
    : joined(record && `Record: ${describeResult(setup.info, record)}`, goal && `For ${goal.medal}: ${goal.goal}`);
  const earlier = !record && !day && earlierRecord.value;
  const oldRecord = earlier && `Record under old rules: ${describeResult(setup.info, earlier)}`;
  return [describePar(par.value), aims, oldRecord].filter(Boolean).join('\n');
}

/** The ways off a ready screen, other than to play. The first is on the card, and the rest are under More. */
function levelChoices({ setup, origin }: RunPlan, { catalog, navigation, gamePage }: ReadyProps): Choices {
  const { game, mode } = setup;
  return [
    ...(gamePage.readyChoices?.(setup, { navigation }) ?? []),
    leadsToSeeds(setup) &&
      (origin === 'fresh'
        ? { label: 'Daily', onPress: () => navigation.go(todayRoute(setup)) }
        : { label: 'New level', command: 'newLevel', onPress: () => navigation.go(freshSeedRoute(setup)) }),
    ...catalog
      .manifest(game)
      .modes.map(
        ({ id, title }) => id !== mode && { label: title, onPress: () => navigation.go(gameRoute({ game, mode: id })) },
      ),
    { label: 'Ranking', onPress: () => navigation.openPanel('ranking') },
  ];
}

/** Only a level that a player made can be one that the pilot loses. */
async function findWarning(setup: Setup, gamePage: GamePage, signal: AbortSignal): Promise<string | undefined> {
  if (!levelKindOf(setup).isPlayerMade) return;
  const result = await askPilot('fly', { setup: setupData(setup) }, signal);
  return result.outcome === 'lost' ? gamePage.describePilotLoss?.(result) : undefined;
}
