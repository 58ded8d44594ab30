import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Needs } from '../../page/services';
import type { Sharing } from '../../page/sharing/sharing';
import { useAnswer } from '../../page/use-answer';
import type { RunStore } from '../../platform/storage/run-store';
import { dailyTitle, featuredOn, localDayOf } from '../../records/daily/calendar';
import { dayOf } from '../../runs/setup/daily';
import { Button } from '../../ui/button';
import { dailyModes } from './modes';
import { todayRoute } from './today-route';
import './daily.css';

export interface TodayProps extends Needs<'catalog' | 'settings' | 'notices' | 'navigation'> {
  /** Null in the menu that the build writes into the HTML, which can't know the day. */
  readonly nowMs: ReadonlySignal<number | null>;
  /** Null until storage has loaded, and a new object each time that it changes. */
  readonly runs: ReadonlySignal<{ readonly store: RunStore; readonly sharing: Sharing } | null>;
}

/** The day's daily, at the head of the title. It can be played at once, and how it has gone fills in. */
export function Today(props: TodayProps): JSX.Element {
  const { catalog, settings, notices, navigation } = props;
  const [nowMs, runs] = [props.nowMs.value ?? 0, props.runs.value];
  const day = dayOf(nowMs);
  const name = featuredOn(day, dailyModes(catalog));
  const [number, title] = props.nowMs.value === null ? ['Daily', ''] : [dailyTitle(day), catalog.titleOf(name)];
  const { playerId } = settings.current.value;
  const news = useAnswer(
    notices,
    async () => runs && notices.fromStorage((await import('./news')).readNews(runs.store, name, nowMs, playerId), null),
    [runs, day, localDayOf(nowMs), playerId],
  );
  return (
    <section class="today" aria-label="Today">
      <Button
        label={`Play ${number}`}
        name={`Today: Play ${number} ${title}`}
        class="featured"
        onPress={() => navigation.go(todayRoute(name))}
      >
        <span>{title}</span>
      </Button>
      {news?.daily.tries && (
        <Button label="Share" name="Share today's best" onPress={() => runs?.sharing.shareBest(news.daily.setup)} />
      )}
      <div class="news">{news?.scores(nowMs)}</div>
      <div class="week">{news?.week}</div>
    </section>
  );
}
