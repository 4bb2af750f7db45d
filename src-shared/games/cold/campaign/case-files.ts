import { accept, refuse, type Result } from '../../../base/result'
import { FILE_NUMBERS, LAST_FILE } from './night-school'

/** The text of a case's file. The build makes each one a module of its own, which is loaded only here. */
export async function campaignCaseText(number: number): Promise<Result<string>> {
  if (!FILE_NUMBERS.includes(number)) {
    return refuse('no-such-case', `The campaign has cases 1 to ${LAST_FILE}, and no case ${number}.`)
  }
  const file: { default: string } = await import(`./cases/${String(number).padStart(2, '0')}.yaml?raw`)
  return accept(file.default)
}
