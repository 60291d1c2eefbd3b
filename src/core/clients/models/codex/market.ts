import { BARE_SOURCE, BYTE_ORDER_MARK, invalidName } from '../market-quirks.ts';
import type { MarketModel } from '../market.ts';

export const MARKET: MarketModel = {
  places: ['.agents/plugins', '.claude-plugin', '.cursor-plugin'].map((folder) => `${folder}/marketplace.json`),
  file: [BYTE_ORDER_MARK, invalidName((name) => /^[\w-]+$/.test(name))],
  entry: [BARE_SOURCE],
};
