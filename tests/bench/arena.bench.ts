import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMAND, runCommand } from '../support/command'
import { PROJECT, scratchFolder } from '../support/scratch'
import { median, millisecondsOf, type Figure } from './figure'

const CASES = 8000
/** Both sides mostly wait for the other to wake, which varies greatly from one minute to the next. */
const ROUNDS = 5
const STARTER = join(PROJECT, 'docs', 'examples', 'starter-bot.mjs')

/** The starter with its pipes joined straight to `agent`'s, ended after so many cases. */
async function againstAgent() {
  const folder = scratchFolder()
  const counter = join(folder, 'count.mjs')
  writeFileSync(
    counter,
    `const log = console.log
    let cases = 0
    console.log = (line) => (line === '{"do":"new"}' && ++cases > ${CASES} ? process.exit() : log(line))`,
  )
  const start = performance.now()
  const agent = spawn(process.execPath, [COMMAND, 'agent'])
  const bot = spawn(process.execPath, ['--import', counter, STARTER], {
    stdio: [agent.stdout, agent.stdin, 'inherit'],
  })
  await once(bot, 'exit')
  agent.kill()
  return performance.now() - start
}

const inArena = () =>
  millisecondsOf(() =>
    runCommand([
      'arena',
      '--bot',
      `"${process.execPath}" "${STARTER}"`,
      '--cases',
      `${CASES}`,
      '--jobs',
      '1',
    ]),
  )

/** In MiB. */
function peakMemory(cases: number) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
  const args = ['arena', '--bot', `"${process.execPath}" "${STARTER}"`, '--cases', `${cases}`]
  const { stderr } = spawnSync(process.execPath, ['--import', report, COMMAND, ...args], { encoding: 'utf8' })
  return Number(stderr.trim().split('\n').at(-1)) / 1024
}

export async function* measure(): AsyncGenerator<Figure> {
  const rounds = []
  for (let round = 0; round < ROUNDS; round++) rounds.push({ agent: await againstAgent(), arena: inArena() })
  const ratios = rounds.map(({ agent, arena }) => agent / arena)
  const speed = Math.round((1000 * CASES) / median(rounds.map(({ arena }) => arena)))
  const note = `median of ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}; ${speed} cases a second, on one job`
  yield {
    name: 'the starter bot’s speed',
    value: median(ratios),
    unit: '× against agent',
    atLeast: 0.8,
    note,
  }
  const [few, many] = [1000, 10_000].map(peakMemory)
  yield {
    name: 'memory for 10,000 cases',
    value: many / few,
    unit: '× that for 1,000',
    atMost: 1.1,
    note: `${many.toFixed(0)} MiB against ${few.toFixed(0)} MiB`,
  }
}
