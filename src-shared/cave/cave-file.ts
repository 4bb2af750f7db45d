import { refuse, type Refusal, type Result } from '../base/result'
import { counted, plainTyping, quoted } from '../base/text'
import { MAX_ROOMS, type Cave, type Exits, type Room } from './cave'
import { checkCave } from './own-cave'

const LARGEST_CAVE_FILE = 256 * 1024

const LAYOUT = 'Write a room a line: its number, then its three exits.'

interface Line {
  number: number
  fields: string[]
}

interface RoomLine {
  line: number
  exits: Exits
}

const badCave = (cause: string) => refuse('bad-cave', cause)
const badLine = (line: number, cause: string) => badCave(`Line ${line}: ${cause}`)

/** A spreadsheet may write 7 as 7.0. */
const isWholeNumber = (field: string) => /^[+-]?\d+(\.0*)?$/.test(field)

/** Reads a player's own cave: a room a line, its number and then its three exits. Lines of words are passed over. */
export function readCaveFile(text: string): Result<Cave> {
  if (text.length > LARGEST_CAVE_FILE)
    return refuse('too-large', `It is over the limit of ${LARGEST_CAVE_FILE / 1024} KiB.`)
  const lines = text
    .split(/\r\n?|\n/)
    .map((written, index): Line => ({ number: index + 1, fields: fieldsOf(written) }))
    .filter(({ fields }) => fields.length > 0)
  const heading = lines.find(
    ({ fields }) =>
      fields.length === 4 &&
      /^room$/i.test(fields[3]!) &&
      fields.slice(0, 3).every((field) => /^(?:exit\w*|\w)$/i.test(field)),
  )
  if (heading) return badLine(heading.number, `the room’s column comes last. ${LAYOUT}`)
  const numeric = lines.filter(isNumeric)
  const otherLayout = refuseOtherLayout(numeric)
  if (otherLayout) return otherLayout

  const rooms = new Map<Room, RoomLine>()
  for (const { number: line, fields } of numeric) {
    const [room, ...exits] = fields.map(Number) as [Room, ...Room[]]
    if (exits.length !== 3)
      return badLine(line, `room ${room} has ${counted(exits.length, 'exit')}, and needs three.`)
    if (room === 0) return badLine(line, 'rooms are numbered from 1, not from 0. Add 1 to every number.')
    if (room < 1 || room > MAX_ROOMS)
      return badLine(line, `rooms are numbered from 1 to at most ${MAX_ROOMS}, not ${room}.`)
    const earlier = rooms.get(room)
    if (earlier) return badLine(line, `room ${room} was already given on line ${earlier.line}.`)
    rooms.set(room, { line, exits: exits as unknown as Exits })
  }

  const suspects = lines.filter((line) => !isNumeric(line) && mayBeMistypedRoom(line))
  if (rooms.size === 0)
    return suspects[0] ? refuseTypo(suspects[0], LAYOUT) : badCave(`No line holds a room. ${LAYOUT}`)
  return (
    refuseMissingRoom(rooms, suspects) ??
    checkCave(
      Array.from({ length: rooms.size }, (_, index) => rooms.get(index + 1)!.exits),
      (room) => `Line ${rooms.get(room)!.line}: `,
    )
  )
}

function fieldsOf(line: string): string[] {
  const fields = plainTyping(line)
    .replace(/(?:#|\/\/).*/s, '')
    .split(/[\s,;:=|"'`→>()[\]{}]|(?<=\d)\p{Dash}|\p{Dash}(?!\d)/u)
    .filter(Boolean)
  // "Room 1: 2 5 6 The docks" has a label before its numbers, and a name after them.
  const start = /^room$/i.test(fields[0] ?? '') ? 1 : 0
  const [numbers, name] = [fields.slice(start, start + 4), fields.slice(start + 4)]
  const isRoom = numbers.length === 4 && numbers.every(isWholeNumber)
  return isRoom && (name.length === 0 || /^\p{L}[\p{L} ]/u.test(name.join(' '))) ? numbers : fields
}

/** A number alone is a title or a count, and a line with a year in it is a date. */
function isNumeric({ fields }: Line): boolean {
  const isDate = fields.length !== 4 && fields.some((field) => Number(field) >= 1000)
  return fields.length > 1 && fields.every(isWholeNumber) && !isDate
}

function mayBeMistypedRoom({ fields }: Line): boolean {
  const numbers = fields.filter(isWholeNumber).length
  return numbers >= 2 && numbers < fields.length && fields.length <= 5
}

function refuseOtherLayout(numeric: readonly Line[]): Refusal | null {
  const most = (width: number) =>
    numeric.filter(({ fields }) => fields.length === width).length > Math.max(1, numeric.length / 2)
  if (most(2)) return badCave(`This is a list of edges, with two rooms a line. ${LAYOUT}`)
  if (most(3)) return badCave(`Its lines have three numbers, and a room takes four. ${LAYOUT}`)
  return null
}

function refuseTypo({ number, fields }: Line, more: string): Refusal {
  const word = fields.find((field) => !isWholeNumber(field))!
  return badLine(number, `${quoted(word)} is not a room number. ${more}`)
}

/** A line with a typo reads as words, and shows only by the room that it leaves out. */
function refuseMissingRoom(rooms: Map<Room, RoomLine>, suspects: readonly Line[]): Refusal | null {
  let missing = 1
  while (rooms.has(missing)) missing++
  const last = Math.max(...rooms.keys())
  if (missing > last && ![...rooms.values()].some(({ exits }) => exits.includes(missing))) return null

  const [above, below] = [rooms.get(missing - 1)?.line ?? 0, rooms.get(missing + 1)?.line ?? Infinity]
  const suspect =
    suspects.find(({ fields }) => Number(fields[0]) === missing) ??
    suspects.findLast(({ number }) => number > above && number < below)
  if (suspect) return refuseTypo(suspect, `That leaves no line for room ${missing}.`)
  return missing < last ? badCave(`The rooms go up to ${last}, but no line gives room ${missing}.`) : null
}
