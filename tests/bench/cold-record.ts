import { dealColdCase } from '../../src-shared/games/cold/deal'
import { solve } from '../../src-shared/games/cold/solution'
import { GRADES } from '../../src-shared/games/cold/terms'
import { Dice } from '../../src-shared/base/random'
import { hintsThrough, singleCluesWin, unmetInRow } from '../support/cold-checks'
import { median } from './figure'

// `npm run cold -- [SEEDS] [GRADE...]` checks many dealt cold cases, and exits 1 if any falls short.
const MOST_WON_BY_SINGLE_CLUES = 0.15

const [seeds = 1000, ...chosen] = process.argv.slice(2).map(Number)
if (!Number.isInteger(seeds) || seeds < 1 || chosen.some((grade) => !GRADES.includes(grade))) {
  console.error('Give a number of seeds, and then any of the grades 1 to 4.')
  process.exit(2)
}

for (const grade of chosen.length > 0 ? chosen : GRADES) {
  const breakthroughs = []
  let sound = 0
  let botWins = 0
  for (let seed = 0; seed < seeds; seed++) {
    const coldCase = dealColdCase(`long run ${seed}`, grade)
    const hints = [...hintsThrough(coldCase)]
    const unmet = unmetInRow(coldCase, grade)
    if (hints.at(-1).outcome !== 'won' || hints.some(({ guesses }) => guesses > 0))
      unmet.push('solved by hints')
    if (unmet.length === 0) sound++
    else console.log(`Grade ${grade}, seed ${seed} fails: ${unmet.join(', ')}`)
    if (singleCluesWin(coldCase, Dice.from(`bot ${seed}`))) botWins++
    breakthroughs.push(solve(coldCase).breakthroughs.length)
  }
  console.log(
    `Grade ${grade}: ${sound} of ${seeds} meet their row and are solved by hints without a guess.`,
    `Breakthroughs: ${Math.min(...breakthroughs)} to ${Math.max(...breakthroughs)}, median ${median(breakthroughs)}.`,
    `Single clues and guesses win ${((100 * botWins) / seeds).toFixed(1)}%.`,
  )
  if (sound < seeds || (grade > 1 && botWins > seeds * MOST_WON_BY_SINGLE_CLUES)) process.exitCode = 1
}
