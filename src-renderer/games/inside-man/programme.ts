import { listOf } from '@shared/base/text'
import { FAST, NIGHTS, TABLES, TIMES } from '@shared/games/inside-man/numbers'
import { foundHim, wrongTellers } from '@shared/games/inside-man/rules'
import { chargesOf, doubtsOf, type Doubt } from '@shared/games/inside-man/story/argument'
import { boardOf, pastOf, ruledOut, type Cast } from '@shared/games/inside-man/story/cast'
import { raidStoryOf } from '@shared/games/inside-man/story/raids'
import { liesOn, stakesOf, verdictStoryOf } from '@shared/games/inside-man/story/verdict'
import type { Seat } from '@shared/games/inside-man/terms'
import type { Ending, NightReport, PartyView } from '@shared/games/inside-man/view'
import type { Pace } from '@shared/lan/terms'
import type { Cue } from '../../audio/sound'

/** How much of a step has been let out. The view holds it all from the step's start. */
export const ACTS = ['before', 'door', 'blame', 'named', 'unmasked', 'result', 'obituaries'] as const
export type Act = (typeof ACTS)[number]

/** One thing that the host says. Every screen goes through the same ones at the same times. */
export interface Beat {
  /** In milliseconds at the normal pace. The last one of a step stays. */
  lasts: number
  headline: string
  text: string
  /** Under the lamp. */
  seats: readonly Seat[]
  cues?: readonly Cue[]
  act?: Act
  /** Across the board. */
  stamp?: string
  /** While the tips come up, how many have. */
  tips?: number
  /** The night to show on the map, from 0, if it is an earlier one. */
  flashback?: number
}

const DOUBT_MS = 7500

/** They go round for as long as the step may last. */
function rounds(doubts: readonly Doubt[], lasts: number, text: string): Beat[] {
  return Array.from({ length: Math.ceil(lasts / DOUBT_MS) }, (_, turn) => {
    const { seats, text: headline } = doubts[turn % doubts.length]!
    return { lasts: DOUBT_MS, headline, text, seats, cues: ['pencil'] }
  })
}

export function raidBeats(cast: Cast, night: NightReport, index: number): Beat[] {
  const { approach, headline, inside, blame, evidence } = raidStoryOf(cast, night, index)
  const seats = wrongTellers(pastOf(night))
  const found = foundHim(night)
  const target = night.raided ? `Raid on ${night.raided}` : 'No raid'
  return [
    { lasts: 4500, act: 'before', headline: target, text: approach, seats: [], cues: ['ride', 'cock'] },
    {
      lasts: 5500,
      act: 'door',
      headline,
      text: inside,
      seats: [],
      cues: found ? ['shot', 'kill'] : ['miss', 'wumpus'],
    },
    {
      lasts: 5000,
      act: 'blame',
      headline: blame,
      text: evidence,
      seats,
      cues: seats.length > 0 ? ['stirred'] : [],
    },
  ]
}

export function verdictBeats(cast: Cast, nights: readonly NightReport[], ending: Ending): Beat[] {
  const { naming, unmasking, aside, headline, score, honour, closing, stamp } = verdictStoryOf(
    cast,
    nights,
    ending,
  )
  const { named, bought, lies, side, caught } = ending
  const winners = [...cast.names.keys()].filter((seat) => bought.includes(seat) === (side === 'bought'))
  return [
    { lasts: 4000, act: 'before', headline: 'The names are in.', text: '', seats: [], cues: ['din'] },
    {
      lasts: 3500,
      act: 'named',
      headline: naming,
      text: 'And the truth is…',
      seats: named === null ? [] : [named],
      cues: ['cock'],
    },
    {
      lasts: 5000,
      act: 'unmasked',
      headline: unmasking,
      text: aside,
      seats: bought,
      cues: caught ? ['kill'] : ['wumpus'],
    },
    ...nights
      .map((report, night): Beat => ({
        ...liesOn(cast, report, night, lies),
        lasts: 5500,
        act: 'unmasked',
        cues: ['pencil'],
        flashback: night,
      }))
      .filter(({ seats }) => seats.length > 0),
    {
      lasts: 7000,
      act: 'result',
      stamp,
      headline,
      text: `${honour} ${closing}`.trim(),
      seats: winners,
      cues: [side === 'squad' ? 'won' : 'wumped'],
    },
    {
      lasts: 20_000,
      act: 'obituaries',
      headline,
      text: `${score} ${honour}`.trim(),
      seats: winners,
      cues: ['obituary'],
    },
  ]
}

/** Whether the clock has been cut short, because everybody has chosen. The view's times are rounded. */
const isLastCall = ({ stepMs, leftMs, fullMs }: PartyView): boolean => stepMs + leftMs < fullMs - 2

export function beatsOf(cast: Cast, party: PartyView, starting: boolean): Beat[] {
  const { step, night, rooms, tips, nights } = party
  const past = nights.map(pastOf)
  if (starting) {
    const headline =
      TABLES[cast.names.length]!.bought > 1 ? 'Two of you are bought.' : 'One of you is bought.'
    return [
      {
        lasts: 0,
        headline,
        text: 'Look at your role, and let nobody else see.',
        seats: [],
        cues: ['wumpus'],
      },
    ]
  }
  switch (step) {
    case 'tips': {
      const asked = night === NIGHTS ? lastNightOf(nights) : 'Each of you has a tip. Pick how to tell it.'
      const text = isLastCall(party) ? 'Everybody has chosen. Here come the tips.' : asked
      return [
        { lasts: 0, headline: `The Wumpus is in ${listOf(rooms, 'or')}.`, text, seats: [], cues: ['dawn'] },
      ]
    }
    case 'vote':
      return [
        ...tips.map((tip, seat): Beat => {
          const headline = `${cast.names[seat]}: ${ruledOut(rooms, tip.rooms).toLowerCase()}.`
          return {
            lasts: TIMES.eachTip,
            headline,
            text: `“${tip.text}”`,
            seats: [seat],
            cues: ['witness'],
            tips: seat + 1,
          }
        }),
        ...rounds(
          doubtsOf(cast, boardOf(party), past),
          TIMES.vote,
          `${isLastCall(party) ? 'All have voted: last seconds to switch.' : 'Talk it out, and vote.'} ${cast.names[party.lead]} breaks a tie.`,
        ),
      ]
    case 'reveal':
      return raidBeats(cast, nights[night - 1]!, night - 1)
    case 'accuse':
      return rounds(
        chargesOf(cast, past),
        TIMES.accuse,
        isLastCall(party) ? 'All have chosen: last seconds to switch.' : stakesOf(nights),
      )
    case 'verdict':
      return verdictBeats(cast, nights, party.ending!)
  }
}

function lastNightOf(nights: readonly NightReport[]): string {
  const stakes = [
    'The case is lost, but catch the liar and you go down fighting.',
    'The squad needs this raid, and then the right name.',
    'This raid wins it. So does the right name.',
  ]
  return stakes[nights.filter(foundHim).length]!
}

/** The beat's place at `stepMs`. One past the last, once they have all run. */
export function placeAt(beats: readonly Beat[], stepMs: number, pace: Pace): number {
  let left = stepMs * (pace === 'fast' ? FAST : 1)
  const place = beats.findIndex(({ lasts }) => (left -= lasts) < 0)
  return place < 0 ? beats.length : place
}
