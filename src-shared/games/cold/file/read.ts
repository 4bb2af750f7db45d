import { hasRoom, type Cave, type Exits } from '../../../cave/cave'
import { counted, listOf, quoted } from '../../../base/text'
import { faultIn, LONGEST_TEXT, type ColdCase, type Witness } from '../cold-case'
import {
  DISTRICT_NAMES,
  DISTRICTS,
  MOST_ROOMS,
  readDistrict,
  type District,
  type DistrictName,
} from '../../../cave/district'
import { BY_LAWS } from '../forms/by-laws'
import { LAWS, type Law } from '../terms'
import { Field, folded } from './fields'
import { FLOORS, linesOf, STATEMENT_KEYS, statementIn, VANS } from './statements'

const CASE_FILE_VERSION = 1

const CASE_KEYS = {
  version: '',
  title: '',
  briefing: '',
  district: 'exits',
  start: '',
  wumpus: '',
  floors: FLOORS,
  vans: VANS,
  loud: 'loudrooms',
  'by-law': 'bylaw bylaws law',
  witnesses: 'witness',
  ending: '',
}
const WITNESS_KEYS = { room: 'at in', name: '', cop: '', says: 'words', ...STATEMENT_KEYS }

/** Whether a file says that it has a later version, whatever else is in it. */
export function laterVersionOf(file: Field): number | null {
  const version =
    file
      .entries()
      .find(([key]) => folded(key.scalar()) === 'version')?.[1]
      .number() ?? 0
  return version > CASE_FILE_VERSION ? version : null
}

/** The case in a file, checked against the rules but not yet solved, so its grade is not yet known. */
export function caseIn(file: Field): Omit<ColdCase, 'grade'> {
  const fields = file.fields(CASE_KEYS)
  const required = (key: keyof typeof CASE_KEYS, example: string | number) =>
    fields[key] ?? file.fail(`A case file needs a line such as "${key}: ${example}".`)
  const version = required('version', CASE_FILE_VERSION)
  if (version.number() !== CASE_FILE_VERSION) version.fail(`The version is ${CASE_FILE_VERSION}.`)

  const given = districtIn(required('district', 'gasworks'))
  const district = readDistrict(given)
  if (!district.ok) return fields.district!.fail(district.message)
  const witnesses = fields.witnesses?.items('A witness') ?? []
  const law = fields['by-law']
  const written = {
    district: given,
    start: required('start', 1).number(),
    wumpus: required('wumpus', 12).number(),
    pits: fields.floors?.numbers() ?? [],
    bats: fields.vans?.numbers() ?? [],
    loud: fields.loud?.numbers() ?? [],
    witnesses: witnesses.map((witness) => witnessIn(witness, district.value)),
    ...(law && !law.isBlank && { law: lawIn(law) }),
    title: fields.title?.text(LONGEST_TEXT.title)?.replaceAll('\n', ' '),
    briefing: fields.briefing?.text(LONGEST_TEXT.briefing),
    ending: fields.ending?.text(LONGEST_TEXT.ending),
  }

  const fault = faultIn({ ...written, grade: 1 })
  if (!fault) return written
  const [key, index] = fault.path
  if (key === 'witnesses') {
    const witness = witnesses[index!]!
    const given = witness.fields(WITNESS_KEYS)
    const line = fault.part ? linesOf(given)[fault.part] : given.room
    return (line ?? witness).fail(fault.message)
  }
  if (key === 'law') return law!.fail(fault.message)
  return (fields[key === 'pits' ? 'floors' : key === 'bats' ? 'vans' : (key as 'start')] ?? file).fail(
    fault.message,
  )
}

export function districtNamed(written: string): DistrictName | undefined {
  const bare = (name: string) => folded(name).replace(/^the/, '')
  return DISTRICT_NAMES.find((name) => bare(DISTRICTS[name].title) === bare(written))
}

/** The district of a file in which nothing else need be finished. */
export function districtOfDraft(file: Field): District {
  const field =
    file.fields(CASE_KEYS).district ?? file.fail('A case file needs a line such as "district: gasworks".')
  const district = readDistrict(districtIn(field))
  return district.ok ? district.value : field.fail(district.message)
}

function districtIn(field: Field): ColdCase['district'] {
  if (!field.isText) return exitsIn(field)
  const written = field.scalar()
  return (
    districtNamed(written) ??
    field.fail(
      `${quoted(written)} is not a district. Choose ${listOf(DISTRICT_NAMES, 'or')}, or list each room's exits.`,
    )
  )
}

/** "room: exits" for each room, or just the exits of each in order. */
function exitsIn(field: Field): Cave {
  const rows = field.isMap
    ? field.entries().map(([room, exits]) => [room.number(), exits] as const)
    : field.items('A room’s exits').map((exits, index) => [index + 1, exits] as const)
  if (rows.length > MOST_ROOMS) field.fail(`A district has at most ${MOST_ROOMS} rooms.`)
  const cave: Exits[] = []
  for (const [room, row] of rows) {
    const exits = row.numbers()
    if (room < 1 || room > rows.length)
      row.fail(`With ${counted(rows.length, 'room')} listed, there can be no room ${room}.`)
    if (cave[room - 1]) row.fail(`Room ${room} is listed twice.`)
    if (exits.length !== 3) row.fail(`Room ${room} has ${counted(exits.length, 'exit')}, and needs three.`)
    cave[room - 1] = exits as unknown as Exits
  }
  return cave
}

function witnessIn(entry: Field, district: District): Witness {
  const { cave } = district
  const fields = entry.fields(WITNESS_KEYS)
  const room = (fields.room ?? entry.fail('A witness needs a room, as in "room: 5".')).number()
  if (!hasRoom(cave, room)) fields.room!.fail(`There is no room ${room}: the rooms are 1 to ${cave.length}.`)
  const says = fields.says?.text(LONGEST_TEXT.words)?.replaceAll('\n', ' ')
  const person = {
    room,
    cop: fields.cop ? (fields.cop.answer() ?? fields.cop.fail('"cop" is yes or no.')) : false,
    name: fields.name?.text(LONGEST_TEXT.name)?.replaceAll('\n', ' '),
    words: says?.replace(/^“([^“”]*)”$/, '$1'),
  }
  return { ...person, ...statementIn(entry, fields, room, district) }
}

/** By its name, or in the words that the game has for it. */
function lawIn(field: Field): Law {
  const written = folded(field.scalar())
  return (
    LAWS.find((law) => [law, BY_LAWS[law].text].map(folded).includes(written)) ??
    field.fail(`${quoted(field.scalar())} is not a by-law. Choose ${listOf(LAWS, 'or')}.`)
  )
}
