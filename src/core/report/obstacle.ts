/** Why something does not install, or may not. */
export interface Obstacle {
  /** A sentence, and a few words. Backticks mark code. */
  reason: string;
  about: string;
  /** We do not know whether it stops the client. */
  uncertain?: true;
}

export const NOT_CHECKED: Obstacle = {
  reason: 'Its folder could not be checked as this entry.',
  about: 'not checked',
  uncertain: true,
};
