import type { ReactNode } from 'react';
import { Heading, Tabs } from '../../parts/display.tsx';
import { Results } from './Results.tsx';
import { AddSpend, SpendList } from './Spend.tsx';
import { t } from './words.ts';

export default function Campaigns(): ReactNode {
  return (
    <>
      <Heading about={t.about}>
        <AddSpend />
      </Heading>
      <Tabs of={{ results: [t.results, <Results />], spend: [t.spend, <SpendList />] }} />
    </>
  );
}
