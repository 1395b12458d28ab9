// Code that a page can show without is fetched once the page has been drawn, so that it takes no time from the cards.
import { type Component, defineAsyncComponent } from 'vue';

export const afterPaint = (): Promise<void> =>
  new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

export const laterComponent = <Loaded extends Component>(load: () => Promise<{ default: Loaded }>): Loaded =>
  defineAsyncComponent<Loaded>(() => afterPaint().then(load));
