/** One thing that a client does, and how we know. */
export interface Trait {
  /** For a client that we run, the id of the fixture that shows it. For one that we read, the path of the source file. */
  evidence: string;
  /** Tells it from the client's other traits that cite the same fixture. No report shows it. */
  id?: string;
  /** The rest of a sentence that starts with the client's name, and any more. `quoted` is the plugin's text, masked. */
  says: string | ((quoted: string) => string);
  /** What to do about it. */
  hint?: string;
  /** The cause in a few words, for a row of the table: "no description". */
  about?: string;
  /** For something that the user must supply: until then, the client does not even list the part. */
  isAwaited?: true;
}
