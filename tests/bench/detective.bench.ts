import { Belief } from '../../src-shared/games/classic/detective/belief'
import { debriefOf } from '../../src-shared/games/classic/detective/debrief'
import { hintFor } from '../../src-shared/games/classic/detective/hint'
import { notebookFor } from '../../src-shared/games/classic/detective/notebook'
import { startCase } from '../../src-shared/games/classic/engine'
import { RULE_SET_NAMES } from '../../src-shared/games/classic/terms'
import { specOf } from '../support/cases'
import { caseFor } from '../support/detective-cases'
import { median, millisecondsOf, percentile, type Figure } from './figure'

const SLOWEST = 500
const SIZES = { 20: {}, 60: { cave: 'random', rooms: 60 } }

const tail = (name, samples, atMost): Figure => ({
  name: `${name}, 99th percentile`,
  value: percentile(samples, 0.99),
  unit: 'ms',
  atMost,
  note: `median ${median(samples).toPrecision(2)} ms, slowest ${Math.max(...samples).toPrecision(3)} ms, of ${samples.length}`,
})

/** Times every turn of cases played by the hints. Each call gets its own copy of the view, as the worker does. */
function timeTurns(request, turns) {
  const times = { odds: [], hint: [] }
  for (let seed = 0; times.hint.length < turns; seed++) {
    const work = caseFor({ ...request, seed: `bench ${seed}` })
    while (!work.state.outcome) {
      const [forOdds, forHint] = [structuredClone(work.view()), structuredClone(work.view())]
      let hint
      times.odds.push(millisecondsOf(() => notebookFor(forOdds)))
      times.hint.push(millisecondsOf(() => (hint = hintFor(forHint))))
      work.act(hint.action)
    }
  }
  return times
}

function timeFairDeals(request, deals) {
  return Array.from({ length: deals }, (_, seed) => {
    const spec = specOf({ ...request, fair: true, seed: `bench ${seed}` })
    return millisecondsOf(() => startCase(spec))
  })
}

/** A fair case in which he paces one alley for `turns` turns before he takes the hints. */
function longCase(turns) {
  const work = caseFor({ seed: 'bench', fair: true })
  const { room, exits } = work.view()
  const next = exits.find((exit) => new Belief(work.view()).isSafe(exit))
  for (let turn = 0; turn < turns; turn++) work.act({ do: 'move', room: turn % 2 === 0 ? next : room })
  while (!work.state.outcome) work.act(hintFor(work.view()).action)
  return work
}

export async function* measure(): AsyncGenerator<Figure> {
  timeTurns({}, 200)
  for (const rules of RULE_SET_NAMES) {
    for (const [rooms, request] of Object.entries(SIZES)) {
      const headline = rules === 'noir' && rooms === '20'
      const { odds, hint } = timeTurns({ ...request, rules }, headline ? 2000 : 250)
      yield tail(`odds, ${rules}, ${rooms} rooms`, odds, headline ? 1 : SLOWEST)
      yield tail(`hint, ${rules}, ${rooms} rooms`, hint, headline ? 20 : SLOWEST)
    }
  }
  yield tail('fair deal, 20 rooms', timeFairDeals(SIZES[20], 2000), 10)
  yield tail('fair deal, 60 rooms', timeFairDeals(SIZES[60], 250), SLOWEST)

  const work = longCase(5000)
  const view = work.view(5000)
  yield { name: 'hint at turn 5,000', value: millisecondsOf(() => hintFor(view)), unit: 'ms' }
  yield { name: 'debrief of 5,000 turns', value: millisecondsOf(() => debriefOf(work)), unit: 'ms' }
}
