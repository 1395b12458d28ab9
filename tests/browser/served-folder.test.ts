import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { serve } from '../command';
import { folderWith } from '../support';
import { inBrowser } from './site';

const folder = folderWith({ 'week-one.md': '# Week one\n\nFirst draft' });

inBrowser(
  'a served folder',
  ({ open }) => {
    it('is followed by more tabs than a browser has connections', async () => {
      const tabs = [];
      while (tabs.length < 8) tabs.push(await open('/learn/week-one', { beside: tabs[0] }));
      writeFileSync(join(folder, 'week-one.md'), '# Week one\n\nLater draft');
      for (const tab of tabs) await expect.poll(() => tab.locator('main').textContent()).toContain('Later draft');
    });
  },
  () => serve([folder]),
);
