import { writeFileSync } from 'node:fs'
import javascript from '../../../docs/examples/starter-bot.mjs?raw'
import python from '../../../docs/examples/starter-bot.py?raw'
import { causeOf, codeOf } from '../../storage/system-errors'
import { say } from '../../print/style'
import { exitWith } from '../../print/wrong-call'

const STARTERS = [
  { file: 'starter-bot.py', runner: process.platform === 'win32' ? 'python' : 'python3', text: python },
  { file: 'starter-bot.mjs', runner: 'node', text: javascript },
]

/** Into the working folder. One that is there may be somebody's work by now, and is left alone. */
export function writeStarters(): void {
  for (const { file, runner, text } of STARTERS) {
    try {
      writeFileSync(file, text, { flag: 'wx' })
      say(`Wrote ${file}. Try: wumpus-noir arena --bot "${runner} ${file}" --bot reflex`)
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') exitWith(`Cannot write ${file}: ${causeOf(error)}.`, 1)
      say(`${file} is here already, and is left as it is.`)
    }
  }
}
