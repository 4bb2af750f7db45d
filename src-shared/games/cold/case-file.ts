import { Document, visit } from 'yaml'
import { exitsOf, type Cave } from '../../cave/cave'
import { accept, refuse, type Result } from '../../base/result'
import { NEWER_FORMAT } from '../../base/stored'
import { plainText } from '../../base/text'
import { districtOf, type ColdCase, type Witness } from './cold-case'
import { Field } from './file/fields'
import { CASE_FILE_VERSION, caseIn, laterVersionOf } from './file/read'
import { BadLine } from './file/source'
import { writtenStatement } from './file/statements'
import { gradedCase } from './solution'

export const LARGEST_COLD_CASE_FILE = 128 * 1024

/** Reads a written case, and accepts it only if its statements are true and it can be solved without a guess. */
export function readColdCaseFile(text: string, fileName?: string): Result<ColdCase> {
  const read = soundCaseIn(text)
  if (read.ok || fileName === undefined) return read
  const name = plainText(fileName, 120)
  const isAboutTheCase = read.error === 'bad-case-file' || read.error === 'needs-guess'
  return refuse(
    read.error,
    `${isAboutTheCase ? `${name} is not sound` : `Cannot open ${name}`}. ${read.message}`,
  )
}

function soundCaseIn(text: string): Result<ColdCase> {
  if (text.length > LARGEST_COLD_CASE_FILE)
    return refuse('too-large', `It is over the limit of ${LARGEST_COLD_CASE_FILE / 1024} KiB.`)
  if (text.includes('\0')) return refuse('bad-case-file', 'It is not UTF-8 text. Save it as that.')
  try {
    const file = Field.of(text)
    const later = laterVersionOf(file)
    if (later)
      return refuse(
        NEWER_FORMAT,
        `It comes from a newer release of Wumpus Noir (format ${later}). Update to open it.`,
      )
    return gradedCase({ grade: 1, ...caseIn(file) })
  } catch (error) {
    if (error instanceof BadLine) return refuse('bad-case-file', error.message)
    throw error
  }
}

function entryFor(witness: Witness, cave: Cave) {
  const { room, name, cop, words } = witness
  return { room, name, cop: cop || undefined, ...writtenStatement(witness, cave), says: words }
}

/** A case as a file, for a writer to start from. */
export function writeColdCaseFile(coldCase: ColdCase): string {
  const { title, briefing, district, start, wumpus, pits, bats, loud, witnesses, ending } = coldCase
  const { cave } = districtOf(coldCase)
  const paragraphs = (text?: string) => text?.replaceAll('\n', '\n\n')
  const document = new Document(
    {
      version: CASE_FILE_VERSION,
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
