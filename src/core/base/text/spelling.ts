import { distance } from 'fastest-levenshtein';

function bare(word: string): string {
  return word.toLowerCase().replaceAll(/[$_\s-]/g, '');
}

function letters(word: string): string {
  return word.split('').toSorted().join('');
}

/** The known word that this one was probably meant to be. */
export function nearSpelling(word: string, known: readonly string[]): string | undefined {
  if (word.length > 40) return undefined;
  const typed = bare(word);
  return known.find((candidate) => {
    const meant = bare(candidate);
    const apart = distance(typed, meant);
    // Two swapped letters count as two changes, yet are one slip.
    if (apart === 0 || (apart === 2 && letters(typed) === letters(meant))) return true;
    return apart <= (meant.length >= 9 ? 2 : meant.length >= 4 ? 1 : 0);
  });
}
