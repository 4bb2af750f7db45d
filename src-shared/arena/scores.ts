/** The ways in which a bot loses a case that the game itself had not ended. */
export type Forfeit = 'timeout' | 'crash' | 'babble' | 'flood' | 'endless' | 'abandoned'

/** One bot on one case. */
export interface Played {
  code: string
  ending: string
  turns: number
  milliseconds: number
  /** What went wrong, for a forfeit. */
  detail?: string
  /** A line that the bot's process printed and that was no request, in quotation marks. */
  stray?: string
}

const Z_95 = 1.959964
const BY_CHANCE = 0.05

/** Wilson's 95% interval, which stays sound near 0 and 1, where good bots are. */
export function winInterval(wins: number, cases: number): [number, number] {
  if (cases === 0) return [0, 1]
  const middle = wins + Z_95 ** 2 / 2
  const spread = Z_95 * Math.sqrt((wins * (cases - wins)) / cases + Z_95 ** 2 / 4)
  const whole = cases + Z_95 ** 2
  return [wins === 0 ? 0 : (middle - spread) / whole, wins === cases ? 1 : (middle + spread) / whole]
}

/** McNemar's exact test: the chance that two equal bots would split the cases that only one won at least this unevenly. */
export function chanceOfSplit(one: number, other: number): number {
  const total = one + other
  // In logarithms, since 2 to the power of a few thousand is beyond a number.
  let logTerm = -total * Math.LN2
  let tail = 0
  for (let count = 0; count <= Math.min(one, other); count++) {
    tail += Math.exp(logTerm)
    logTerm += Math.log((total - count) / (count + 1))
  }
  return Math.min(1, 2 * tail)
}

/** Running totals, so that memory does not grow with the number of cases. */
export class Scores {
  private readonly bots

  constructor(names: readonly string[]) {
    this.bots = names.map((name) => ({
      name,
      cases: 0,
      turns: 0,
      milliseconds: 0,
      endings: {} as Record<Played['ending'], number>,
      /** By the other bot, the cases that this one won and that one lost. */
      alone: names.map(() => 0),
      firstForfeit: null as { case: number; ending: Played['ending']; detail: string } | null,
      firstStray: null as string | null,
    }))
  }

  /** Takes the next case, as each bot played it. After an interruption, some have not. */
  add(number: number, results: readonly (Played | undefined)[]): void {
    for (const [index, played] of results.entries()) {
      if (!played) continue
      const { ending, turns, milliseconds, detail, stray } = played
      const bot = this.bots[index]!
      bot.cases++
      bot.turns += turns
      bot.milliseconds += milliseconds
      bot.endings[ending] = (bot.endings[ending] ?? 0) + 1
      bot.firstStray ??= stray ?? null
      if (detail) bot.firstForfeit ??= { case: number, ending, detail }
      if (ending === 'won')
        results.forEach((other, at) => other && other.ending !== 'won' && bot.alone[at]!++)
    }
  }

  /** Programs depend on these fields. */
  standings() {
    const bots = this.bots.map(({ name, cases, turns, milliseconds, endings, firstForfeit, firstStray }) => {
      const { won: wins = 0, ...losses } = endings
      return {
        name,
        cases,
        wins,
        interval: winInterval(wins, cases),
        timeouts: losses.timeout ?? 0,
        crashes: losses.crash ?? 0,
        losses,
        turns: turns / (cases || 1),
        milliseconds: milliseconds / (cases || 1),
        firstForfeit,
        firstStray,
      }
    })
    const pairs = this.bots.flatMap((second, later) =>
      this.bots.slice(0, later).map((first, earlier) => {
        const wonAlone = [first.alone[later]!, second.alone[earlier]!] as const
        const p = chanceOfSplit(...wonAlone)
        const better = p >= BY_CHANCE ? null : wonAlone[0] > wonAlone[1] ? first.name : second.name
        return { bots: [first.name, second.name] as const, wonAlone, p, better }
      }),
    )
    return { bots, pairs }
  }
}

export type Standings = ReturnType<Scores['standings']>

/** The bots from best to worst, and each that has played compared with the next. */
export function ranking({ bots, pairs }: Standings): Standings {
  const rate = ({ wins, cases }: Standings['bots'][number]) => (cases === 0 ? -1 : wins / cases)
  const ranked = bots.toSorted((a, b) => rate(b) - rate(a))
  const names = ranked.filter(({ cases }) => cases > 0).map(({ name }) => name)
  const neighbours = names.slice(1).map((lower, at) => {
    const pair = pairs.find(({ bots }) => bots.includes(lower) && bots.includes(names[at]!))!
    if (pair.bots[1] === lower) return pair
    return {
      ...pair,
      bots: [pair.bots[1], lower] as const,
      wonAlone: [pair.wonAlone[1], pair.wonAlone[0]] as const,
    }
  })
  return { bots: ranked, pairs: neighbours }
}
