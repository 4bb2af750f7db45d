import { counted, listOf } from '../../../base/text'
import { NIGHTS, POINTS_TO_WIN, TABLES } from '../numbers'
import { against, foundHim } from '../rules'
import type { Choice, Ending, InsideManView, NightReport, PartyView, Secrets, ToldTip } from '../view'
import type { Room } from '../../../cave/cave'
import { chargesOf, doubtsOf, reasonForNaming } from './argument'
import { boardOf, castOf, namesOf, pastOf, ruledOut, type Cast } from './cast'
import { raidStoryOf } from './raids'
import { lieText, obituariesOf, stakesOf, verdictStoryOf } from './verdict'

// A match in plain lines, for the terminal, a screen reader and a record.

/** What the bought still have to do. */
function aimOf(nights: readonly NightReport[]): string {
  const spoilt = nights.filter((night) => !foundHim(night)).length
  const left = NIGHTS - nights.length
  if (spoilt > 1) return 'You have won. Now don’t get named.'
  if (spoilt === 1)
    return left > 0 ? 'Spoil one more raid, or don’t get named.' : 'Don’t get named, and you win.'
  if (left > 1) return 'Spoil two raids, or spoil one and don’t get named.'
  return left === 1
    ? 'Spoil the last raid, and don’t get named.'
    : 'You have lost. Don’t get named, and you get away with it.'
}

function lieLine(cast: Cast, { towards, against }: NonNullable<Choice['lie']>, place: number): string {
  const denial =
    against.length === 0 ? 'Nobody will deny it.' : `${namesOf(cast, against)} will say he isn’t there.`
  return `Tip ${place + 1} is a lie, to send them to ${towards}. ${denial}`
}

/** What the other of two bought has picked to tell. */
function pickLine(cast: Cast, { seat, bought, choices, partnersPick }: Secrets): string | null {
  const partner = bought.find((other) => other !== seat)
  if (partner === undefined || choices.length === 0) return null
  const name = cast.names[partner]
  if (!partnersPick) return `${name} has not picked yet.`
  return partnersPick.towards
    ? `${name} is lying, for ${partnersPick.towards}. Two lies are hard to explain.`
    : `${name} is telling the truth.`
}

/** The first line is the role itself. */
export function roleLines(cast: Cast, nights: readonly NightReport[], me: Secrets): string[] {
  const { seat, bought, wumpus, choices } = me
  if (bought.length === 0) {
    const foes = TABLES[cast.names.length]!.bought > 1 ? 'Two of the others are' : 'One of the others is'
    return [
      'You are honest.',
      `${foes} bought.`,
      choices.length > 0
        ? 'Your three tips all say the same. Pick the words you can defend: a wrong tip is read back to you.'
        : 'Your three tips all say the same.',
      'Your informant is usually right, but you can’t be sure.',
      'If you and another are wrong on one night, the other is bought.',
    ]
  }
  const partners = bought.filter((other) => other !== seat)
  const lies = choices.flatMap(({ lie }, place) => (lie ? lieLine(cast, lie, place) : []))
  const paired = pickLine(cast, me) ?? 'If either of you is named, you both are.'
  return [
    partners.length > 0 ? `You are bought. So is ${namesOf(cast, partners)}.` : 'You are bought.',
    `The Wumpus is in ${wumpus}.${lies.length > 0 ? ' Tip 1 is true.' : ''}`,
    ...lies,
    ...(partners.length > 0 ? [paired] : []),
    aimOf(nights),
    'Talk as if your three tips all say the same. Honest ones do.',
  ]
}

const tipLine = (rooms: readonly Room[], tip: ToldTip): string =>
  `“${tip.text}” ${ruledOut(rooms, tip.rooms)}.`

export const tipLines = (cast: Cast, { rooms, tips }: Pick<PartyView, 'rooms' | 'tips'>): string[] =>
  tips.map((tip, seat) => `${cast.names[seat]}: ${tipLine(rooms, tip)}`)

function roomLines(cast: Cast, party: PartyView): string[] {
  return party.rooms.map((room) => {
    const voters = [...party.votes.keys()].filter((seat) => party.votes[seat] === room)
    const votes = voters.length > 0 ? ` Votes: ${namesOf(cast, voters)}.` : ''
    return `${room}: ruled out by ${namesOf(cast, against(boardOf(party), room)) || 'nobody'}.${votes}`
  })
}

export function raidLines(cast: Cast, night: NightReport, index: number): string[] {
  const { approach, headline, inside, blame } = raidStoryOf(cast, night, index)
  return [approach, `${headline}. ${inside}`, blame]
}

export function verdictLines(
  cast: Cast,
  nights: readonly NightReport[],
  ending: Ending,
  bots: readonly boolean[],
): string[] {
  const { naming, unmasking, aside, score, honour, closing } = verdictStoryOf(cast, nights, ending)
  const names = ending.accusations.flatMap((named, seat) => {
    if (named === null) return []
    const reason = bots[seat] ? ` “${reasonForNaming(cast, nights.map(pastOf), seat, named)}”` : ''
    return `${cast.names[seat]} names ${cast.names[named]}.${reason}`
  })
  const lies = ending.lies.map((lie) => lieText(cast, nights, lie))
  return [
    ...names,
    naming,
    `${unmasking} ${aside}`,
    ...(lies.length > 0 ? lies : ['Not one lie was told.']),
    [score, honour, closing].filter(Boolean).join(' '),
  ]
}

export const obituaryLines = (cast: Cast, nights: readonly NightReport[], ending: Ending): string[] =>
  obituariesOf(cast, nights, ending).map((text, seat) => `${cast.names[seat]}. ${text}`)

/** What is being asked, and all that bears on it. It holds nobody's role. */
export function askingLines(match: InsideManView): string[] {
  const { party, me } = match
  if (!party) return []
  const cast = castOf(match)
  const past = party.nights.map(pastOf)
  switch (party.step) {
    case 'tips':
      return [
        `Night ${party.night} of ${NIGHTS}. The Wumpus is in ${listOf(party.rooms, 'or')}.${me ? ' Tell one:' : ''}`,
        ...(me?.choices ?? []).map((choice, place) => `${place + 1}. ${tipLine(party.rooms, choice)}`),
      ]
    case 'vote':
      return [...roomLines(cast, party), doubtsOf(cast, boardOf(party), past)[0]!.text]
    case 'accuse':
      return [
        ...chargesOf(cast, past).map(({ text }) => text),
        stakesOf(party.nights),
        `Who is bought? ${cast.names.map((name, seat) => `${seat + 1} ${name}`).join(', ')}.`,
      ]
    default:
      return []
  }
}

export const scoreText = (nights: readonly NightReport[]): string =>
  `The squad has ${counted(nights.filter(foundHim).length, 'point')}, and needs ${POINTS_TO_WIN}. Each good raid is one, and so is naming the bought.`
