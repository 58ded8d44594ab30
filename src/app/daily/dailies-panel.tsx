import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { gameRoute } from '../../page/address';
import type { Needs } from '../../page/services';
import { useStored } from '../../page/use-stored';
import { MOST_PLAYERS } from '../../records/challenge/leaderboard';
import { dailyTitle } from '../../records/daily/calendar';
import { dayOf } from '../../runs/setup/daily';
import { Buttons } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { describeFriends, friendsIn } from '../challenge/friends';
import { dailyModes } from './modes';
import { type Daily, describeTries, lastWeek, readDaily, unplayedDaily } from './read-dailies';
import { todayRoute } from './today-route';

type DailiesProps = Needs<'catalog' | 'store' | 'settings' | 'notices' | 'navigation' | 'sharing'>;

/** Every daily of today, and those of the last week that the player or a friend has played. */
export function DailiesPanel({
  nowMs,
  ...props
}: DailiesProps & { readonly nowMs: ReadonlySignal<number> }): JSX.Element {
  const { catalog, store, notices, navigation } = props;
  const today = dayOf(nowMs.value);
  const readAll = (): Promise<Daily[]> => {
    const reading = lastWeek(today)
      .reverse()
      .flatMap((day) =>
        dailyModes(catalog).map((name) =>
          notices.fromStorage(readDaily(store, name, day), unplayedDaily(catalog, name, day)),
        ),
      );
    return Promise.all(reading);
  };
  const dailies = useStored(props, readAll, [today]) ?? [];
  const listed = dailies.filter(({ day, tries, challenge }) => day === today || tries || challenge);
  return (
    <Panel title="Dailies" onClose={() => navigation.closePanel()}>
      <p class="muted">Any daily, played on its day, keeps your streak. One missed day a week is forgiven.</p>
      <ul class="listing">
        {listed.map((daily, index) => (
          <DailyRow key={index} {...props} daily={daily} when={daily.day === today ? 'Today' : dailyTitle(daily.day)} />
        ))}
      </ul>
    </Panel>
  );
}

function DailyRow(props: DailiesProps & { readonly daily: Daily; readonly when: string }): JSX.Element {
  const { catalog, settings, navigation, sharing, daily, when } = props;
  const { day, setup, tries, challenge } = daily;
  const info = catalog.modeInfo(setup);
  const title = `${when} · ${catalog.titleOf(setup)}`;
  const play = (): void =>
    navigation.go(day === dayOf(Date.now()) ? todayRoute(setup) : gameRoute(challenge ?? setup, setup.level));
  return (
    <li>
      <div>
        <p>{title}</p>
        <p class="muted">{describeTries(info, tries)}</p>
        <p class="muted">
          {describeFriends(info, friendsIn(challenge, settings.current.value.playerId), MOST_PLAYERS)}
        </p>
      </div>
      <Buttons
        choices={[
          tries && { label: 'Share', name: `Share ${title}`, onPress: () => sharing.shareBest(setup) },
          { label: 'Play', name: `Play ${title}`, onPress: play },
        ]}
      />
    </li>
  );
}
