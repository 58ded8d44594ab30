import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Catalog } from '../../games/catalog';
import type { SettingsStore } from '../../platform/settings-store';
import type { RunStore } from '../../platform/storage/run-store';
import { dailyTitle, featuredOn } from '../../records/daily/calendar';
import { Button, Buttons } from '../../ui/button';
import type { Navigation } from '../navigation';
import type { Notices } from '../notices';
import type { Sharing } from '../sharing';
import { useAnswer } from '../use-answer';
import { dailyModes } from './modes';
import { playDaily, todayRoute } from './play-daily';
import './daily.css';

interface TodayProps {
  readonly catalog: Catalog;
  readonly settings: SettingsStore;
  readonly notices: Notices;
  readonly navigation: Navigation;
  readonly today: ReadonlySignal<string>;
  /** Null until storage has loaded, and a new object each time that it changes. */
  readonly runs: ReadonlySignal<{ readonly store: RunStore; readonly sharing: Sharing } | null>;
}

/** The day's daily, at the head of the title. It can be played at once, and how it has gone fills in. */
export function Today(props: TodayProps): JSX.Element {
  const { catalog, settings, notices, navigation } = props;
  const [day, runs] = [props.today.value, props.runs.value];
  const name = featuredOn(day, dailyModes(catalog));
  const { playerId } = settings.current.value;
  const news = useAnswer(
    notices,
    async () => runs && notices.fromStorage((await import('./news')).readNews(runs.store, name, day, playerId), null),
    [runs, day, playerId],
  );
  const play = (): unknown => (news ? playDaily(catalog, navigation, news.daily) : navigation.go(todayRoute(name)));
  return (
    <section class="today" aria-label="Today">
      <Button
        label={dailyTitle(day)}
        name={`Today: ${dailyTitle(day)}, ${catalog.titleOf(name)}`}
        class="featured"
        onPress={() => notices.attempt(play)}
      >
        <span>{catalog.titleOf(name)}</span>
      </Button>
      <div class="news">{news?.scores}</div>
      <div class="week">{news?.week}</div>
      <Buttons
        choices={[
          news?.daily.tries && {
            label: 'Share',
            name: "Share today's best",
            onPress: () => runs?.sharing.shareBest(news.daily.setup),
          },
          { label: 'All dailies', onPress: () => navigation.openPanel('dailies') },
        ]}
      />
    </section>
  );
}
