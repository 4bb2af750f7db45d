import { dealColdCase } from '../../src-shared/games/cold/deal'
import { coldHintFor } from '../../src-shared/games/cold/hint'
import { dealMixedCase } from '../../src-shared/games/cold/mixed/deal'
import { GRADES } from '../../src-shared/games/cold/terms'
import { hintsThrough } from '../support/cold-checks'
import { median, millisecondsOf, percentile, type Figure } from './figure'

const DEALT_WITHIN = { 1: 200, 2: 500, 3: 1500, 4: 3000 }
const DEALS = 100

const spread = (samples) =>
  `median ${median(samples).toPrecision(2)} ms, slowest ${Math.max(...samples).toPrecision(3)} ms, of ${samples.length}`

export async function* measure(): AsyncGenerator<Figure> {
  yield* measureDealer('counts', dealColdCase)
  yield* measureDealer('mixed', dealMixedCase)
}

function* measureDealer(statements, deal): Generator<Figure> {
  let cases
  for (const grade of GRADES) {
    cases = []
    const times = Array.from({ length: DEALS }, (_, seed) =>
      millisecondsOf(() => cases.push(deal(`bench ${seed}`, grade))),
    )
    yield {
      name: `cold deal, ${statements}, grade ${grade}, 95th percentile`,
      value: percentile(times, 0.95),
      unit: 'ms',
      atMost: DEALT_WITHIN[grade],
      note: spread(times),
    }
  }

  const times = []
  function timedHint(state, marks) {
    let hint
    times.push(millisecondsOf(() => (hint = coldHintFor(state, marks))))
    return hint
  }
  for (const coldCase of cases) Array.from(hintsThrough(coldCase, true, timedHint))
  yield {
    name: `cold hint, ${statements}, grade 4, 99th percentile`,
    value: percentile(times, 0.99),
    unit: 'ms',
    atMost: 200,
    note: spread(times),
  }
}
