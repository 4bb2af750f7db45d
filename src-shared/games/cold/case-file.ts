import { refuse, type Result } from '../../base/result'
import { NEWER_FORMAT } from '../../base/stored'
import { plainText } from '../../base/text'
import { type ColdCase } from './cold-case'
import { Field } from './file/fields'
import { caseIn, laterVersionOf } from './file/read'
import { BadLine } from './file/source'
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

/** Of a file that is sound: the comments that may have been meant as part of its texts. */
export function remarksOnCaseFile(text: string): string[] {
  const file = Field.of(text)
  caseIn(file)
  return file.remarks
}
