import { CLAUDE_MARKETPLACE } from '../../../formats/claude-code.ts';
import { BARE_SOURCE, invalidName, NO_OWNER } from '../market-quirks.ts';
import type { MarketModel } from '../market.ts';

export const MARKET: MarketModel = {
  places: [CLAUDE_MARKETPLACE],
  file: [invalidName((name) => /^[^\s/]+$/.test(name)), NO_OWNER],
  entry: [BARE_SOURCE],
};
