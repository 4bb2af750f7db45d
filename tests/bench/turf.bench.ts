import { level, playTurfBout, winsOf, STRATEGIES } from '../simulation/turf-bouts'
import type { Figure } from './figure'

/** By the size of a side. A larger match takes longer, and is less a matter of luck. */
const MATCHES = { 1: 400, 2: 300, 4: 150 }
const JUDGED = 30
const [easy, medium, hard] = [level('easy'), level('medium'), level('hard')]

export async function* measure(): AsyncGenerator<Figure> {
  for (const [size, count] of Object.entries(MATCHES)) {
    const aSide = Number(size)
    const percent = (name: string, share: number, rest: Partial<Figure> = {}): Figure => {
      return { name: `${aSide} a side: ${name}`, value: 100 * share, unit: '%', ...rest }
    }
    const police = (police, mob) => winsOf('turf', count, aSide, police, mob).human
    const mob = (mob, police) => winsOf('turf', count, aSide, police, mob).wumpus

    yield percent('won by the police', police(hard, hard), {
      atLeast: 40,
      atMost: 60,
      note: `${count} matches a figure`,
    })
    const lulls = Array.from(
      { length: count },
      (_, bout) => playTurfBout(`turf ${bout}`, aSide, hard, hard).longestLull,
    )
    yield { name: `${aSide} a side: longest wait for a point`, value: Math.max(...lulls) / 1000, unit: 's' }
    const judged = Array.from({ length: JUDGED }, (_, bout) =>
      playTurfBout(`turf ${bout}`, aSide, hard, hard, { judged: true }),
    )
    const attacks = judged.flatMap((bout) => bout.attacks)
    const shareOf = (counts) => attacks.filter(counts).length / attacks.length
    yield percent('time spent dead', judged.reduce((sum, { deadShare }) => sum + deadShare, 0) / JUDGED, {
      atMost: 20,
    })
    yield percent(
      'attacks with an even chance',
      shareOf(({ chance }) => Math.round(100 * chance) >= 50),
      { atLeast: 70 },
    )
    yield percent(
      'attacks that strike',
      shareOf(({ struck }) => struck),
    )

    const mindless = { atMost: 30 }
    yield percent(
      'won by police who use only their own smell',
      police(STRATEGIES.ownSmellOnly, hard),
      mindless,
    )
    yield percent('won by police who also watch the shops', police(STRATEGIES.ownSmellAndShops, hard))
    yield percent('won by a mob that uses only its own smell', mob(STRATEGIES.ownSmellOnly, hard), mindless)
    yield percent('won by police who spray', police(STRATEGIES.sprayer, hard), mindless)
    yield percent('won by police who camp', police(STRATEGIES.camper, hard), mindless)
    yield percent('won by a mob that runs for the shops', mob(STRATEGIES.shopRunner, hard), mindless)
    yield percent('won by a mob that never collects', mob(STRATEGIES.hunter, hard), { atMost: 50 })

    const { newcomer } = STRATEGIES
    yield percent('won by newcomers as police, against easy bots', police(newcomer, easy), { atLeast: 50 })
    yield percent('won by newcomers as the mob, against easy bots', mob(newcomer, easy), { atLeast: 50 })

    for (const [name, better, worse] of [
      ['hard over medium', hard, medium],
      ['medium over easy', medium, easy],
    ] as const) {
      const wins = [police(better, worse), mob(better, worse)]
      const note = `${wins.map((share) => Math.round(100 * share)).join('% as police, ')}% as the mob`
      yield percent(name, (wins[0] + wins[1]) / 2, { atLeast: 65, atMost: 85, note })
    }
  }
}
