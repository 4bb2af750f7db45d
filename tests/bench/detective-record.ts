import { Command, InvalidArgumentError, Option } from 'commander'
import { CAVE_NAMES } from '../../src-shared/cave/catalogue'
import { RULE_SET_NAMES } from '../../src-shared/games/classic/terms'
import { recordOf } from '../support/detective-cases'

// Plays the built-in detective through many cases. With no options it checks that he wins every fair case, and measures the rest.
const CASES = 400_000

function wholeNumber(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a whole number above 0.')
  return Number(text)
}

const { cases, ...request } = new Command('npm run detective --')
  .option('--cases <n>', 'how many cases to play', wholeNumber)
  .addOption(new Option('--rules <name>').choices(RULE_SET_NAMES))
  .addOption(new Option('--cave <name>').choices(CAVE_NAMES))
  .option('--rooms <n>', 'for the random cave', wholeNumber)
  .option('--fair', 'deal fair cases only')
  .parse()
  .opts()

function report(title, request, cases) {
  const record = recordOf(request, cases)
  const share = (count) => `${((100 * count) / cases).toFixed(3)}%`
  const rate = record.outcomes.won / cases
  console.log(
    `${title}: ${cases.toLocaleString('en')} cases, ${(record.turns / cases).toFixed(2)} turns each`,
  )
  console.log(`  won ${share(rate * cases)}, standard error ${share(Math.sqrt(rate * (1 - rate) * cases))}`)
  for (const [outcome, count] of Object.entries(record.outcomes))
    if (outcome !== 'won') console.log(`  ${outcome} ${share(count)}`)
  console.log(`  ${record.misses} misses, ${record.blindSteps} steps into a room with odds above 0`)
  return record
}

function check(promise, kept) {
  console.log(`  ${kept ? 'met' : 'MISSED'}: ${promise}`)
  if (!kept) process.exitCode = 1
}

try {
  if (cases || Object.keys(request).length > 0) {
    report(Object.entries(request).flat().join(' ') || 'noir on the dodecahedron', request, cases ?? 1000)
  } else {
    const fair = report('Fair cases', { fair: true }, 10_000)
    check(
      'all won, with no miss and no blind step',
      fair.outcomes.won === 10_000 && fair.misses + fair.blindSteps === 0,
    )
    report('noir on the dodecahedron', {}, CASES)
  }
} catch (error) {
  console.error(error.message)
  process.exitCode = 2
}
