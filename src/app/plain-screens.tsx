import { Button } from '../ui/button';
import { Card } from '../ui/card';
import type { Screen } from './screen';

export function loadingScreen(): Screen {
  return {
    phase: 'menu',
    view: () => (
      <h1 class="loading" aria-live="polite">
        Loading
      </h1>
    ),
  };
}

export function faultScreen(message: string, toMenu: () => void): Screen {
  return {
    phase: 'menu',
    press(action) {
      if (action === 'menu') toMenu();
      return action === 'menu';
    },
    view: () => (
      <Card title="Something went wrong">
        <p role="alert">{message}</p>
        <p class="muted">Your stored runs are safe.</p>
        <div class="row">
          <Button label="Back to the menu" isDefault onPress={toMenu} />
          <Button label="Reload" onPress={() => location.reload()} />
        </div>
      </Card>
    ),
  };
}
