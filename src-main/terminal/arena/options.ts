import { InvalidArgumentError, type Command } from 'commander'
import { addSoloOptions, wholeNumber } from '../../solo/options'

export interface ArenaOptions {
  bot?: string[]
  starters?: boolean
  cases?: number
  timeout: number
  loadTimeout: number
  jobs?: number
  json?: boolean
  csv?: string
  resume?: string | true
  keep?: string
}

const MOST = { bots: 64, cases: 10_000_000, jobs: 256, seconds: 3600 }

const upTo = (most: number) => (text: string) => {
  const number = wholeNumber(text.replace(/(?<=\d)[,_ ](?=\d{3})/g, ''))
  if (number < 1 || number > most)
    throw new InvalidArgumentError(`Give a number from 1 to ${most.toLocaleString('en')}.`)
  return number
}

function seconds(text: string): number {
  const number = Number(text)
  if (number > 0 && number <= MOST.seconds) return number
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${MOST.seconds}, such as 0.5.`)
}

function anotherBot(text: string, earlier: string[] = []): string[] {
  if (text.trim() === '') throw new InvalidArgumentError('Give a command, or detective or reflex.')
  if (earlier.length === MOST.bots) throw new InvalidArgumentError(`The arena takes ${MOST.bots} bots.`)
  return [...earlier, text.trim()]
}

export const addArenaOptions = (command: Command): Command =>
  addSoloOptions(
    command
      .option('--bot <command>', 'a program to run, or detective or reflex; once for each bot', anotherBot)
      .option('--cases <n>', 'how many cases each bot plays; 100 unless given', upTo(MOST.cases))
      .option('--timeout <seconds>', 'how long a bot may take over one request', seconds, 2)
      .option('--load-timeout <seconds>', 'how long a bot may take to start', seconds, 20)
      .option('--jobs <n>', 'how many bots run at once; the number of cores unless given', upTo(MOST.jobs))
      .option('--json', 'print one JSON object instead of the table')
      .option('--csv <file>', 'write a row for each bot and case')
      .option('--resume [file]', 'go on with the run whose rows are in the --csv file')
      .option(
        '--keep <dir>',
        'save the lost cases there, to open in the window, and what bots write to standard error',
      )
      .option('--starters', 'write a starter bot in Python and one in JavaScript into this folder, and stop'),
  ).addHelpText(
    'after',
    '\nThis is no sandbox: a bot runs with all your rights. Run only programs that you trust.',
  )
