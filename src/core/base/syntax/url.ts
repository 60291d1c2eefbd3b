/** `URL.canParse`, but with one answer everywhere: Chromium takes hosts that the URL Standard and other engines refuse. */
export function isUrl(text: string): boolean {
  const host =
    /^\s*(?:https?|wss?|ftp):[/\\]*(?:[^/\\?#]*@)?([^/\\?#]*?)(?::\d*)?(?:[/\\?#]|\s*$)/i.exec(
      text.slice(0, 4000),
    )?.[1] ?? '';
  return (host.startsWith('[') || isDomain(host)) && URL.canParse(text);
}

/** Text with an invalid escape is returned as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function isDomain(host: string): boolean {
  try {
    const name = decodeURIComponent(host).normalize('NFKC');
    // With a letter beyond ASCII added, every engine checks the Punycode in it.
    return !/[\s\p{Cc}#%/:<>?@[\\\]^|]/u.test(name) && (!/(^|\.)xn--/i.test(name) || URL.canParse(`https://${name}.é`));
  } catch {
    return false;
  }
}
