import { refuse, type Result } from '../result'
import { counted, quoted } from '../text'
import { MAX_ROOMS, type Cave, type Exits, type Room } from './cave'
import { checkCave } from './own-cave'

export const LARGEST_CAVE_FILE = 256 * 1024

interface RoomLine {
  line: number
  exits: Exits
}

const badLine = (line: number, cause: string) => refuse('bad-cave', `Line ${line}: ${cause}`)

/** A spreadsheet may write 7 as 7.0. */
const isWholeNumber = (field: string) => /^[+-]?\d+(\.0*)?$/.test(field)

/** Reads a player's own cave: a room a line, its number and then its three exits. */
export function readCaveFile(text: string): Result<Cave> {
  const rooms = new Map<Room, RoomLine>()
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1
    const fields = fieldsOf(written)
    if (fields.length === 0 || (rooms.size === 0 && isTitle(fields))) continue

    const word = fields.find((field) => !isWholeNumber(field))
    if (word) return badLine(line, `${quoted(word)} is not a room number. A comment starts with #.`)
    const [room, ...exits] = fields.map(Number) as [Room, ...Room[]]
    if (exits.length !== 3)
      return badLine(line, `room ${room} has ${counted(exits.length, 'exit')}, and needs three.`)
    if (room < 1 || room > MAX_ROOMS)
      return badLine(line, `rooms are numbered from 1 to at most ${MAX_ROOMS}, not ${room}.`)
    const earlier = rooms.get(room)
    if (earlier) return badLine(line, `room ${room} was already given on line ${earlier.line}.`)
    rooms.set(room, { line, exits: exits as unknown as Exits })
  }
  if (rooms.size === 0) {
    return refuse(
      'bad-cave',
      'No line holds a room. Write a room a line, as UTF-8 text: its number, then its three exits.',
    )
  }

  const last = Math.max(...rooms.keys())
  const cave: Exits[] = []
  for (let room = 1; room <= last; room++) {
    const given = rooms.get(room)
    if (!given)
      return badLine(rooms.get(last)!.line, `the rooms go up to ${last}, but no line gives room ${room}.`)
    cave.push(given.exits)
  }
  return checkCave(cave, (room) => `Line ${rooms.get(room)!.line}: `)
}

function fieldsOf(line: string): string[] {
  return line
    .normalize('NFKC')
    .replace(/#.*/s, '')
    .split(/(?:[\s,;:|"'`→]|->)+/)
    .filter(Boolean)
}

/** Above the first room, only a line that starts with a number and goes on with more of them is meant as a room. */
function isTitle([first = '', ...rest]: string[]): boolean {
  const goesOn = isWholeNumber(rest[0] ?? '') || rest.filter(isWholeNumber).length >= 2
  return !(isWholeNumber(first) && goesOn)
}
