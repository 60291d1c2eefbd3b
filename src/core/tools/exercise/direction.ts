const RIGHT_TO_LEFT_SCRIPTS = new Set(['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg']);
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thaa}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Adlm}\p{sc=Rohg}]/u;

/** Gives `undefined` for what is no language tag. */
export function localeOf(lang: string): Intl.Locale | undefined {
  try {
    // The grammar also allows `german`, which names nothing.
    return /^[a-z]{2,3}(-|$)/i.test(lang) ? new Intl.Locale(lang) : undefined;
  } catch {
    return undefined;
  }
}

export function directionOf(locale: Intl.Locale | undefined, title: string): 'ltr' | 'rtl' {
  const script = locale?.maximize().script;
  const isRightToLeft = script
    ? RIGHT_TO_LEFT_SCRIPTS.has(script)
    : RIGHT_TO_LEFT_LETTER.test(/\p{L}/u.exec(title)?.[0] ?? '');
  return isRightToLeft ? 'rtl' : 'ltr';
}
