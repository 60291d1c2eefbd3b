// All that the core takes from its host. Browsers and Node both have these.
declare class URL {
  constructor(url: string);
  static canParse(url: string): boolean;
  readonly hostname: string;
  readonly host: string;
  readonly protocol: string;
  readonly username: string;
  readonly password: string;
  readonly hash: string;
  readonly searchParams: { keys(): Iterable<string> };
  readonly href: string;
}

declare class TextDecoder {
  constructor(encoding: 'utf-8', options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
  encodeInto(text: string, bytes: Uint8Array): { read: number };
}
