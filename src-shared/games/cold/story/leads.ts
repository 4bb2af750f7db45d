import { exitsOf, roomsOf, type Room } from '../../../cave/cave'
import { formOf } from '../forms/forms'
import { kindsLeft, type ColdMarks } from '../marks'
import { KINDS, type Clue, type Kind } from '../terms'
import type { ColdTruth, ColdView } from '../view'
import { openLeads, type OpenClue, type OpenLeads } from './open-leads'
import { HAZARDS } from '../../../cave/terms'
import { counted, listOf } from '../../../base/text'
import { clueLabel, clueMeaning } from './clues'
import { roomList } from '../forms/kinds'
import { HAZARD_WORDS } from '../../../words/facts'

// A cold case in plain lines, for a terminal and for those who do not see the map.

export interface LeadLine {
  text: string
  tone: 'plain' | 'aside' | 'good' | 'danger'
}

const WORDS: Record<Kind, string> = { ...HAZARD_WORDS, empty: 'safe' }
const SOURCES = {
  beat: 'beat',
  block: 'block',
  nearby: 'nearby',
  distance: 'range',
  nearer: 'nearer',
  habit: 'habit',
}
/** More places than this for the Wumpus are not worth listing. */
const MOST_LAIRS = 12
/** The same of a block's floor. */
const MOST_IN_A_BLOCK = 4
const COLUMN = 3

function amountOf(count: number, kind: Kind): string {
  if (count === 0) return kind === 'empty' ? 'none safe' : `no ${WORDS[kind]}`
  return kind === 'pit' || kind === 'bats' ? counted(count, WORDS[kind]) : `${count} ${WORDS[kind]}`
}

function heardIn({ clues, loud }: ColdView, room: Room): string {
  if (loud.includes(room)) return 'too loud to hear'
  const heard = clues.filter(({ source, at, count = 0 }) => source === 'warning' && at === room && count > 0)
  return (
    heard
      .map(({ count = 0, kind }) => (kind === 'wumpus' ? 'the Wumpus' : amountOf(count, kind)))
      .join(', ') || 'none'
  )
}

export const coldFactsLine = (view: ColdView): string =>
  `Room ${view.room}. Exits: ${view.exits.join(', ')}. Warnings: ${heardIn(view, view.room)}. Rounds: ${view.ammo}.`

export function coldTruthLine({ wumpus, pits, bats, boughtCop }: ColdTruth): string {
  const places = [
    `The Wumpus: ${wumpus}.`,
    pits.length > 0 && `Rotten floors: ${listOf(pits)}.`,
    bats.length > 0 && `Vans: ${listOf(bats)}.`,
    boughtCop && `The bought cop: ${boughtCop}.`,
  ]
  return places.filter(Boolean).join(' ')
}

/** What the marks leave a room, as "floor or van". */
export const kindsText = (kinds: readonly Kind[]): string =>
  kinds.length === KINDS.length
    ? 'anything'
    : listOf(
        kinds.map((kind) => WORDS[kind]),
        'or',
      ) || 'all crossed off'

export const clueLine = (view: ColdView, clue: Clue): string =>
  `${clueLabel(view, clue)}: ${clueMeaning(view, clue)}`

/** Every clue, or those that speak of some rooms. One room's warnings share a line. */
export function clueLines(view: ColdView, about: readonly Room[]): string[] {
  function concerns({ source, at, rooms, other }: Clue): boolean {
    // A habit and a by-law name no room, and hold for all.
    if (about.length === 0 || rooms.length === 0) return true
    return source !== 'total' && [at, ...rooms, ...(other?.rooms ?? [])].some((room) => about.includes(room!))
  }
  const lines = view.clues.filter(concerns).flatMap((clue) => {
    if (clue.source !== 'warning') return clueLine(view, clue)
    if (clue.kind !== HAZARDS[0]) return []
    return `Warnings in ${clue.at}, of ${listOf(clue.rooms)}: ${heardIn(view, clue.at!)}.`
  })
  return lines.length > 0 ? lines : [`No clue speaks of ${listOf(about, 'or')} yet.`]
}

export function coldMapLines(view: ColdView, marks: ColdMarks): string[] {
  const { cave, blocks } = view.district
  const left = kindsLeft(view, marks)
  const alleys = roomsOf(cave).map((room) => {
    const known = view.visited.includes(room)
      ? `${room === view.room ? 'you are here' : 'visited'}; warnings: ${heardIn(view, room)}`
      : kindsText(left[room]!)
    return `${String(room).padStart(2)}: ${exitsOf(cave, room).join(', ')}; ${known}`
  })
  return view.clues.some(isAboutEveryBlock)
    ? [...alleys, `Blocks: ${blocks.map((block) => block.join('–')).join(', ')}.`]
    : alleys
}

const isAboutEveryBlock = (clue: Clue) => clue.form === 'by-law' && clue.law === 'floor-on-every-block'

/** Where each block that has no floor marked may still have one. */
function blocksLeft({ district }: ColdView, left: OpenLeads['left']): string {
  const places = district.blocks
    .filter((block) => !block.some((room) => left[room]!.join() === 'pit'))
    .map((block) => block.filter((room) => left[room]!.includes('pit')))
    .sort((a, b) => a.length - b.length)
  const near = places.filter(({ length }) => length <= MOST_IN_A_BLOCK)
  const others = places.length - near.length
  return [
    ...near.map((rooms) => `a floor in ${roomList(rooms, 'or')}`),
    ...(others > 0 ? [`${counted(others, 'block')} with more places, which "map" lists`] : []),
  ].join('; ')
}

function sourceOf({ clue: { source, at, about }, verdict }: OpenClue): string {
  if (at === null) return source
  return `${verdict ? verdict.replace('doubtful', 'cop') : about ? SOURCES[about] : 'heard'} ${at}`
}

function claimOf({ clue: { kind }, count, verdict }: OpenClue): string {
  if (verdict !== 'bought') return `${amountOf(count!, kind)} in`
  return count === 0 ? `at least ${amountOf(1, kind)} in` : `not exactly ${amountOf(count!, kind)} in`
}

/** A clue that is more than a count does not fit a row of the grid, and is given in words. */
function inWords(view: ColdView, open: OpenClue, { left }: OpenLeads): string {
  const { clue, verdict } = open
  const rest = isAboutEveryBlock(clue) ? blocksLeft(view, left) : open.rest
  const truth = verdict === 'bought' ? ` A lie, so ${formOf(clue).denied}.` : rest ? ` Left: ${rest}.` : ''
  return `${sourceOf(open)}: ${clueMeaning(view, clue)}${truth}`
}

/** The open clues over what each room may hold. Where `width` allows, a room has a column, so overlaps show. */
function gridLines({ clues, doors, left }: OpenLeads, width: number): LeadLine[] {
  const open = clues.filter(({ judged }) => judged === null)
  const undecided = doors.filter((room) => left[room]!.length > 1)
  const columns = [...new Set([...undecided, ...open.flatMap(({ rooms }) => rooms)])].sort((a, b) => a - b)
  const widest = (texts: string[]) => (width > 0 ? Math.max(0, ...texts.map(({ length }) => length)) : 0)

  const sourceWidth = widest(open.map(sourceOf)) + 1
  const claims = open
    .filter(({ count }) => count !== null)
    .map((clue) => ({
      label: `${`${sourceOf(clue)}:`.padEnd(sourceWidth)} ${claimOf(clue)}`,
      rooms: clue.rooms,
    }))
  const remarks = [
    ...KINDS.map((kind) => ({
      label: `may be ${WORDS[kind]}`,
      rooms: columns.filter((room) => left[room]!.includes(kind)),
    })),
    { label: 'can be reached', rooms: undecided },
  ].filter(({ rooms }) => rooms.length > 0)

  const labelWidth = widest([...claims, ...remarks].map(({ label }) => label))
  const aligned = labelWidth + COLUMN * columns.length <= width
  const cells = (rooms: Room[]) =>
    aligned
      ? columns.map((room) => (rooms.includes(room) ? String(room) : '·').padStart(COLUMN)).join('')
      : ` ${rooms.join(' ')}`
  return [
    ...toned(
      'plain',
      claims.map(({ label, rooms }) => label.padEnd(labelWidth) + cells(rooms)),
    ),
    ...toned(
      'aside',
      remarks.map(({ label, rooms }) => label.padStart(labelWidth) + cells(rooms)),
    ),
  ]
}

const toned = (tone: LeadLine['tone'], texts: (string | false)[]): LeadLine[] =>
  texts.flatMap((text) => (text ? [{ text, tone }] : []))

function tallyLines(
  view: ColdView,
  marks: ColdMarks,
  { settled, lairs, dangers, doors }: OpenLeads,
): string[] {
  const inBrackets = (items: (string | Room)[], between: string) =>
    items.length > 0 ? ` (${items.join(between)})` : ''
  const found = view.clues
    .filter(
      ({ source, kind, count = 0 }) => source === 'total' && (kind === 'pit' || kind === 'bats') && count > 0,
    )
    .map(
      ({ kind, count }) =>
        `${kind === 'pit' ? 'Floors' : 'Vans'}: ${settled[kind].length} of ${count} marked${inBrackets(settled[kind], ' ')}.`,
    )
  const met = view.witnesses
    .filter(({ cop }) => cop)
    .map(({ room }) => [room, marks.cops[room]].filter(Boolean).join(' '))
  const lair =
    lairs.length > MOST_LAIRS
      ? `in one of ${lairs.length} rooms`
      : listOf(lairs, 'or') || 'crossed off everywhere'
  const later = settled.empty.filter((room) => !doors.includes(room))
  return [
    [
      ...found,
      dangers.length > 0 && `Danger: ${dangers.join(' ')}.`,
      later.length > 0 && `Safe, out of reach: ${later.join(' ')}.`,
    ],
    [
      `Wumpus: ${lair}.`,
      view.cops > 0 && `Cops: ${met.length} of ${view.cops} met${inBrackets(met, ', ')}; one lies.`,
    ],
  ].map((parts) => parts.filter(Boolean).join(' '))
}

/** What is still open, by the player's marks. With a `width` of 0 nothing is lined up. */
export function leadLines(view: ColdView, marks: ColdMarks, width = 0): LeadLine[] {
  const leads = openLeads(view, marks)
  const ready = leads.settled.empty.filter((room) => leads.doors.includes(room))
  const judgements = leads.clues
    .filter(({ judged }) => judged !== null)
    .map(
      ({ clue, judged }) => `By your marks, what the cop in ${clue.at} says is ${judged ? 'true' : 'false'}.`,
    )
  const clashes = leads.contradicted.map(
    ({ clue, at }) =>
      `Your marks go against this${at.length > 0 ? ` among ${roomList(at)}` : ''}. ${clueLine(view, clue)}`,
  )
  const way = `Safe by your marks: ${ready.join(' ')}. Type "on" to enter ${ready.length > 1 ? 'them' : 'it'}.`
  return [
    ...toned(
      'plain',
      leads.clues.map((open) => open.count === null && open.judged === null && inWords(view, open, leads)),
    ),
    ...gridLines(leads, width),
    ...toned('plain', tallyLines(view, marks, leads)),
    ...toned('danger', clashes),
    ...toned('good', [...judgements, ready.length > 0 && way]),
  ]
}
