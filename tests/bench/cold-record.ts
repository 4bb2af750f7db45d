import { dealColdCase } from '../../src-shared/games/cold/deal'
import { familyOf } from '../../src-shared/games/cold/forms/forms'
import { dealMixedCase } from '../../src-shared/games/cold/mixed/deal'
import { solve } from '../../src-shared/games/cold/solution'
import { GRADES } from '../../src-shared/games/cold/terms'
import { Dice } from '../../src-shared/base/random'
import { hintsThrough, singleCluesWin, unmetInRow } from '../support/cold-checks'
import { keysIn, needsStatementsAboutHim, unmetWhenMixed } from '../support/mixed-checks'
import { median } from './figure'

// `npm run cold -- [counts] [SEEDS] [GRADE...]` checks many mixed cases, or cases of counts, and exits 1 if any falls short.
const words = process.argv.slice(2)
const mixed = !words.includes('counts')
const [seeds = 1000, ...chosen] = words.filter((word) => word !== 'counts').map(Number)
if (!Number.isInteger(seeds) || seeds < 1 || chosen.some((grade) => !GRADES.includes(grade))) {
  console.error(
    'Give a number of seeds, and then any of the grades 1 to 4. Add "counts" for cases of counts alone.',
  )
  process.exit(2)
}

const percent = (share) => `${(100 * share).toFixed(1)}%`
const shareOf = (items, fits) => items.filter(fits).length / items.length

/** Commonest first. */
const sharesOf = (items) =>
  [...new Set(items)]
    .map((item) => [item, shareOf(items, (other) => other === item)])
    .sort((a, b) => b[1] - a[1])
const listed = (shares) => shares.map(([item, share]) => `${item} ${percent(share)}`).join(', ')

function target(name, share, least, most) {
  const met = share >= least && share <= most
  const wanted = [least > 0 && `at least ${100 * least}%`, most < 1 && `at most ${100 * most}%`].filter(
    Boolean,
  )
  console.log(`  ${name}: ${percent(share)} (${wanted.join(', ')})${met ? '' : ' MISSED'}`)
  if (!met) process.exitCode = 1
}

function reportMixed(cases) {
  const families = sharesOf(cases.flatMap(({ witnesses }) => witnesses.map(familyOf)))
  const others = families.filter(([family]) => family !== 'where' && family !== 'habit')
  target('Statements about him', 1 - others.reduce((sum, [, share]) => sum + share, 0), 0.25, 0.45)
  target('Cases that cannot be solved without them', shareOf(cases, needsStatementsAboutHim), 0.9, 1)
  target(`The commonest other family, ${others[0][0]}`, others[0][1], 0, 0.3)
  console.log(`  Families: ${listed(families)}.`)
  console.log(`  By-laws: ${listed(sharesOf(cases.map(({ law = 'none' }) => law)))}.`)
  console.log(`  Techniques: ${listed(sharesOf(cases.flatMap(keysIn).map(([key]) => key?.technique)))}.`)
}

for (const grade of chosen.length > 0 ? chosen : GRADES) {
  const cases = []
  let sound = 0
  for (let seed = 0; seed < seeds; seed++) {
    const coldCase = (mixed ? dealMixedCase : dealColdCase)(`long run ${seed}`, grade)
    const hints = [...hintsThrough(coldCase)]
    const unmet = [...unmetInRow(coldCase, grade), ...(mixed && grade > 1 ? unmetWhenMixed(coldCase) : [])]
    if (hints.at(-1).outcome !== 'won' || hints.some(({ guesses }) => guesses > 0))
      unmet.push('solved by hints')
    if (unmet.length === 0) sound++
    else console.log(`Grade ${grade}, seed ${seed} fails: ${unmet.join(', ')}`)
    cases.push(coldCase)
  }
  const breakthroughs = cases.map((coldCase) => solve(coldCase).breakthroughs.length)
  console.log(
    `Grade ${grade}: ${sound} of ${seeds} meet every target for a case, and are solved by hints without a guess.`,
    `Breakthroughs: ${Math.min(...breakthroughs)} to ${Math.max(...breakthroughs)}, median ${median(breakthroughs)}.`,
  )
  if (sound < seeds) process.exitCode = 1
  if (grade === 1) continue
  target(
    'Won by single clues and guesses',
    shareOf(cases, (coldCase, seed) => singleCluesWin(coldCase, Dice.from(`bot ${seed}`))),
    0,
    0.15,
  )
  if (mixed) reportMixed(cases)
}
