import type { JSX } from 'preact';
import { counted } from '../../core/format';
import { describeNextDaily } from '../../page/play/wording';
import type { RunStore } from '../../platform/storage/run-store';
import { dayOf } from '../../runs/setup/daily';
import type { ModeName } from '../../runs/setup/mode';
import { describeFriends, friendsIn } from '../challenge/friends';
import { type Daily, describeTries, readDaily, readWeek, type Week } from './read-dailies';

import './news.css';

const FRIENDS_NAMED = 3;

/** What Today says once storage has answered. */
interface News {
  readonly daily: Daily;
  readonly week: JSX.Element;
  scores(nowMs: number): JSX.Element;
}

export async function readNews(store: RunStore, name: ModeName, nowMs: number, playerId: number): Promise<News> {
  const [daily, week] = await Promise.all([readDaily(store, name, dayOf(nowMs)), readWeek(store, nowMs)]);
  const info = store.modes.modeInfo(name);
  const friends = describeFriends(info, friendsIn(daily.challenge, playerId), FRIENDS_NAMED);
  const scores = (atMs: number): JSX.Element => (
    <>
      <p>
        {describeTries(info, daily.tries)}
        {!daily.tries && !friends && ' · One level for everyone'}
        {friends && <span class="reward">{` · ${friends}`}</span>}
      </p>
      <p class="muted">{describeNextDaily(atMs)}</p>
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
