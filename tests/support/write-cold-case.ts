import { Document, visit } from 'yaml'
import { distancesFrom, exitsOf, type Cave } from '@shared/cave/cave'
import { districtOf, type ColdCase, type Witness } from '@shared/games/cold/cold-case'
import { formOf } from '@shared/games/cold/forms/forms'
import { isCount } from '@shared/games/cold/terms'

const KEYS = { pit: 'floors', bats: 'vans', empty: 'empty', wumpus: 'wumpus' }

/** The keys of a witness's statement. */
function writtenStatement(witness: Witness, cave: Cave) {
  const { room, about, kind, count, rooms, other } = witness
  if (about === 'distance') return { distance: distancesFrom(cave, room).get(rooms[0]!) }
  if (isCount(witness) && witness.nearer) return { nearer: witness.nearer.join(' than ') }
  const than = [
    other && other.kind !== kind && KEYS[other.kind],
    other && other.rooms.join() !== rooms.join() && `on ${about} ${other.rooms.join(', ')}`,
  ]
  const written = formOf(witness).written[0]!
  return {
    [about]: about === 'nearby' || about === 'habit' || rooms,
    [KEYS[kind]]:
      written === '#'
        ? count
        : written.replace('#', String(count)).replace('*', than.filter(Boolean).join(' ')),
  }
}

function entryFor(witness: Witness, cave: Cave) {
  const { room, name, cop, words } = witness
  return { room, name, cop: cop || undefined, ...writtenStatement(witness, cave), says: words }
}

/** A case as its file would have it. */
export function writeColdCaseFile(coldCase: ColdCase): string {
  const { title, briefing, district, start, wumpus, pits, bats, loud, witnesses, ending } = coldCase
  const { cave } = districtOf(coldCase)
  const paragraphs = (text?: string) => text?.replaceAll('\n', '\n\n')
  const document = new Document(
    {
      version: 1,
      title,
      briefing: paragraphs(briefing),
      district:
        typeof district === 'string'
          ? district
          : new Map(cave.map((_, index) => [index + 1, exitsOf(cave, index + 1)])),
      start,
      wumpus,
      floors: pits,
      vans: bats,
      loud,
      'by-law': coldCase.law,
      witnesses: witnesses.map((witness) => entryFor(witness, cave)),
      ending: paragraphs(ending),
    },
    { aliasDuplicateObjects: false },
  )
  visit(document, {
    Seq(_, list) {
      list.flow = list.toJSON().every((item) => typeof item === 'number')
    },
  })
  return document.toString({ lineWidth: 110, flowCollectionPadding: false })
}
