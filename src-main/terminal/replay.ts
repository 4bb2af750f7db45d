import { openCaseFile } from '../storage/player-files'
import { printTurnByTurn } from './play/print-case'
import { orWrongCall } from './wrong-call'

export async function runReplay(file: string): Promise<void> {
  printTurnByTurn(orWrongCall(await openCaseFile(file)))
}
