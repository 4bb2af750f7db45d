import { MATCH_KINDS } from '@shared/games'
import { Command, InvalidArgumentError, Option } from 'commander'
import { simulate } from './simulator'

const numberFrom = (least: number, most: number) => (typed: string) => {
  const value = Number(typed)
  if (value >= least && value <= most) return value
  throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`)
}

function wholeNumber(typed: string) {
  if (/^\d{1,15}$/.test(typed)) return Number(typed)
  throw new InvalidArgumentError('Give a whole number, from 0.')
}

const { matches, game, from, seed, peers, loss } = new Command('npm run simulate --')
  .description('Plays seeded matches through bad networks, and checks the promises of the protocol.')
  .option('--matches <count>', 'play at least so many matches', numberFrom(1, 1e9), 10_000)
  .addOption(new Option('--game <name>', 'the kind of match').choices(MATCH_KINDS.map(({ name }) => name)))
  .option('--from <number>', 'the first seed, so that a long run can be split', wholeNumber, 0)
  .addOption(new Option('--seed <text>', 'run this one seed alone').conflicts('from'))
  .option('--peers <count>', 'peers on the network (default: 2 to 8, by the seed)', numberFrom(2, 256))
  .option('--loss <share>', 'share of datagrams lost (default: up to 0.5, by the seed)', numberFrom(0, 0.6))
  .parse()
  .opts()

const total = { seeds: 0, matches: 0, final: 0, kills: 0, faults: 0 }
const seedsRun = () => (seed === undefined ? `Seeds ${from} to ${from + total.seeds - 1}` : `Seed ${seed}`)
const report = () =>
  `${seedsRun()}: ${total.matches} matches, ${total.final} final, ${total.kills} kills, ${total.faults} faults`

try {
  do {
    const tally = simulate({ seed: seed ?? String(from + total.seeds), game, peers, loss })
    for (const key of ['matches', 'final', 'kills', 'faults'] as const) total[key] += tally[key]
    if (++total.seeds % 500 === 0) console.log(report())
  } while (seed === undefined && total.matches < matches)
  console.log(`${report()}. No promise was broken.`)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
