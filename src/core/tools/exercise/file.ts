/** A plugin with this file in its root is an exercise. */
export const EXERCISE_FILE = 'EXERCISE.md';
