import { Dice } from '@shared/base/random'
import { act } from '@shared/games/classic/engine'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { deal, playRoughly, roughAction, valueOf } from '../support/cases'
import { COMMAND } from '../support/command'
import { median, millisecondsOf, type Figure } from './figure'

const ECHO = [
  '-e',
  `require('node:readline').createInterface({ input: process.stdin })
    .on('line', (line) => process.stdout.write(JSON.stringify(JSON.parse(line)) + '\\n'))`,
]
const AGENT = [COMMAND, 'agent']
const ROUNDS = 5

function turnsASecond() {
  const starts = Array.from({ length: 1000 }, (_, seed) => deal({ seed: `${seed}` }))
  const dice = Dice.from('bench')
  let turns = 0
  const elapsed = millisecondsOf(() => {
    for (let game = 0; game < 100_000; game++) {
      let state = starts[game % starts.length]
      while (!state.outcome) state = valueOf(act(state, roughAction(state, dice)))
      turns += state.turn
    }
  })
  return (1000 * turns) / elapsed
}

/** Whole games, each from its `new`. */
const requestLines = (games: number) =>
  Array.from({ length: games }, (_, game) => ({ seed: `${game}` }))
    .flatMap((request) => [{ do: 'new', ...request }, ...playRoughly(request).actions])
    .map((request) => `${JSON.stringify(request)}\n`)

/** Sends each request on the reply to the last. The clock starts at the first reply, so start-up is left out. */
async function requestsASecond(args: string[], lines: string[]) {
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  let answered = 0
  let started = 0
  let ended = 0
  child.stdin.write(lines[0])
  createInterface({ input: child.stdout }).on('line', () => {
    ended = performance.now()
    started ||= ended
    const next = lines[++answered]
    if (next) child.stdin.write(next)
    else child.stdin.end()
  })
  await once(child, 'close')
  return (1000 * answered) / (ended - started)
}

async function againstEcho(name: string, lines: string[]): Promise<Figure> {
  const [agent, echo] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    agent.push(await requestsASecond(AGENT, lines))
    echo.push(await requestsASecond(ECHO, lines))
  }
  const note = `${Math.round(median(agent))} requests a second against ${Math.round(median(echo))}`
  return {
    name,
    value: median(agent) / median(echo),
    unit: '× a loop that parses and echoes',
    atLeast: 0.6,
    note,
  }
}

export async function* measure(): AsyncGenerator<Figure> {
  const value = median(Array.from({ length: ROUNDS }, turnsASecond))
  yield { name: 'engine, in process', value, unit: 'turns a second', atLeast: 1_000_000 }
  yield await againstEcho('agent, a request at a time', requestLines(4000))
}
