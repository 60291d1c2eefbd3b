import type { Reading } from '../../core/clients/readings.ts';

export const READING_LABELS: Record<Reading, string> = { spec: 'By the spec', lenient: 'Lenient', strict: 'Strict' };
