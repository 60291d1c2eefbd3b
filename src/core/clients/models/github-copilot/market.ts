import { COPILOT_MARKETPLACES } from '../../../formats/github-copilot.ts';
import { BYTE_ORDER_MARK, invalidName, NO_OWNER, REPEATED_NAME } from '../market-quirks.ts';
import type { MarketModel } from '../market.ts';

export const MARKET: MarketModel = {
  places: COPILOT_MARKETPLACES,
  file: [BYTE_ORDER_MARK, invalidName((name) => /^[A-Za-z\d.-]+$/.test(name)), NO_OWNER],
  entry: [{ ...REPEATED_NAME, refusesFile: true }],
};
