import type { Reading } from './readings.ts';

/** The settings that change a result. */
export interface LoadOptions {
  /** The id of a client profile; `full` by default. */
  client?: string;
  reading?: Reading;
  /** Loads a plugin that declares the 1.1.0 draft by that draft. It changes nothing for any other plugin. */
  draft?: boolean;
  /** The name of the entry to install it as, where a marketplace has several for its folder. */
  entry?: string;
}
