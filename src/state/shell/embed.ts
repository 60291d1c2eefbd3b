// `?embed` and its options, described in docs/sharing.md.
const query = new URLSearchParams(location.search);

function isOn(option: string): boolean {
  return query.has('embed') && query.has(option) && !['0', 'false'].includes(query.get(option) ?? '');
}

/** An embed stores nothing and registers no service worker. */
export const isEmbed = query.has('embed');

export const embedOptions = { theme: query.get('theme'), readOnly: isOn('readonly'), hidesResult: isOn('hide-result') };

/** The playground's own address, with no options. */
export const playgroundUrl = location.origin + location.pathname;
