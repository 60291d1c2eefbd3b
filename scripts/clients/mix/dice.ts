import { infiniteStream, nat, sample } from 'fast-check';

const SIDES = 2 ** 24;

/** The random choices for one plugin. */
export class Dice {
  readonly #rolls: Iterator<number, number>;

  constructor(rolls: Iterator<number, number>) {
    this.#rolls = rolls;
  }

  chance(share: number): boolean {
    return this.#rolls.next().value < share * SIDES;
  }

  pick<const Option>(options: readonly [Option, ...Option[]]): Option {
    return options[this.#rolls.next().value % options.length] ?? options[0];
  }

  /** One of `others` in this share of cases, and otherwise `usual`. */
  vary<Option>(usual: Option, share: number, others: readonly [Option, ...Option[]]): Option {
    return this.chance(share) ? this.pick(others) : usual;
  }

  /** From one to `most` of them, each once. */
  some<Option>(options: readonly Option[], most: number): Option[] {
    const left = [...options];
    const count = 1 + (this.#rolls.next().value % most);
    return Array.from({ length: count }, () => left.splice(this.#rolls.next().value % left.length, 1)).flat();
  }
}

/** The first ones do not depend on `count`, so a miss can be run again with a smaller one. */
export function diceFor(seed: number, count: number): Dice[] {
  const rolls = infiniteStream(nat(SIDES - 1));
  return sample(rolls, { seed, numRuns: count, unbiased: true }).map((one) => new Dice(one));
}
