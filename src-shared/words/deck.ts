import { Dice } from '../base/random'

/** Ways to tell one thing. `{name}` is a blank, and `[this|that]` a choice of words. */
export type Tellings = readonly string[]
export type Blanks = Readonly<Record<string, string | number>>

/** Goes through all of a list's tellings, in an order that the seed settles, before it repeats one. */
export class Deck {
  private readonly dice: Dice
  private readonly unused = new Map<Tellings, string[]>()

  constructor(seed: string) {
    this.dice = Dice.from(seed)
  }

  /** Blanks are filled last and in one pass, so that a name which looks like a blank stays a name. */
  draw(tellings: Tellings, blanks: Blanks = {}): string {
    if (!this.unused.get(tellings)?.length) this.unused.set(tellings, this.dice.shuffled(tellings))
    return this.unused
      .get(tellings)!
      .pop()!
      .replace(/\[([^\]]*\|[^\]]*)\]/g, (_, choices: string) => this.dice.pick(choices.split('|')))
      .replace(/\{(\w+)\}/g, (_, blank: string) => String(blanks[blank]))
  }
}
