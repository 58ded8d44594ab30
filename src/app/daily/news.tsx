import type { JSX } from 'preact';
import { counted } from '../../core/format';
import type { RunStore } from '../../platform/storage/run-store';
import type { ModeName } from '../../runs/setup/mode';
import { describeFriends, friendsIn } from '../challenge/friends';
import { type Daily, describeTries, readDaily, readWeek, type Week } from './read-dailies';

const FRIENDS_NAMED = 3;

/** What Today says once storage has answered. */
export async function readNews(
  store: RunStore,
  name: ModeName,
  today: string,
  playerId: number,
): Promise<{ readonly daily: Daily; readonly scores: JSX.Element; readonly week: JSX.Element }> {
  const [daily, week] = await Promise.all([readDaily(store, name, today), readWeek(store, today)]);
  const info = store.modes.modeInfo(name);
  const friends = describeFriends(info, friendsIn(daily.challenge, playerId), FRIENDS_NAMED);
  const scores = (
    <>
      <p>{describeTries(info, daily.tries)}</p>
      <p class={friends ? 'reward' : 'muted'}>{friends || 'The same level for everyone today.'}</p>
    </>
  );
  return { daily, scores, week: <WeekView {...week} /> };
}

/** A medal shows as its initial as well as its colour. */
function WeekView({ days, streak }: Week): JSX.Element {
  return (
    <>
      <ol aria-label="The last seven days">
        {days.map(({ day, wasPlayed, medal }) => {
          const words = `${day}: ${medal ?? (wasPlayed ? 'played' : 'not played')}`;
          return (
            <li key={day} class={medal ? `medal ${medal}` : undefined} title={words}>
              <span aria-hidden="true">{medal?.[0] ?? (wasPlayed ? '+' : '·')}</span>
              <span class="unseen">{words}</span>
            </li>
          );
        })}
      </ol>
      <p class="muted">{streak > 0 ? `Streak: ${counted(streak, 'day')}` : 'No streak yet'}</p>
    </>
  );
}
