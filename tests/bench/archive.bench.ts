import { ClassicAttempt } from '@shared/games/classic/attempt'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openSession } from '../storage/sessions'
import { playRoughly, safeWalk, valueOf } from '../support/cases'
import { runCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { launchGame } from '../support/window'
import { median, millisecondsOf, type Figure } from './figure'

const CASES = 10_000
const walk = safeWalk()

async function timed(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** One case in ten is left unfinished. Each is indexed as it begins and as it ends, as in play. */
async function fullArchive() {
  const root = scratchFolder()
  mkdirSync(join(root, 'cases'))
  const attempts = Array.from({ length: CASES }, (_, index) => {
    const { states, actions } = playRoughly({ seed: `${index}` })
    return {
      attempt: ClassicAttempt.begin(states[0], { id: `attempt-${index}`, now: index }),
      actions: actions.slice(index % 10 ? 0 : actions.length),
    }
  })
  const writeAll = () => {
    for (const { attempt } of attempts)
      writeFileSync(join(root, 'cases', `${attempt.id}.json`), JSON.stringify(attempt.record))
    return openSession(root).session.summaries()
  }
  await writeAll()
  for (const { attempt, actions } of attempts) for (const action of actions) attempt.act(action, CASES)
  await writeAll()
  return root
}

/** Takes turns between the two folders, so that both meet the same load. */
async function ratio(name: string, rounds: number, [empty, full], cost): Promise<Figure> {
  const [light, heavy] = [[], []]
  for (let round = 0; round < rounds; round++) {
    light.push(await cost(empty, round))
    heavy.push(await cost(full, round))
  }
  const note = `${median(heavy).toFixed(1)} ms against ${median(light).toFixed(1)}`
  return { name, value: median(heavy) / median(light), unit: '× an empty archive', atMost: 1.2, note }
}

async function windowStart(dataDir: string) {
  const start = performance.now()
  const game = await launchGame({ dataDir, args: ['--seed', 'start'] })
  await game.page.waitForFunction(() => document.querySelector('[data-room]'))
  const elapsed = performance.now() - start
  await game.close()
  return elapsed
}

export async function* measure(): AsyncGenerator<Figure> {
  const roots = [scratchFolder(), await fullArchive()]
  yield await ratio('10,000 cases: start-up of play', 21, roots, (root) =>
    millisecondsOf(() => runCommand(['play', '--data-dir', root])),
  )
  yield await ratio('10,000 cases: start-up of the window', 5, roots, windowStart)

  const sessions = roots.map((root) => openSession(root).session)
  for (const session of sessions) valueOf(await session.start({ seed: walk.seed }))
  yield await ratio('10,000 cases: saving a turn', 200, sessions, (session, turn) =>
    millisecondsOf(() => valueOf(session.act(walk.step(turn)))),
  )

  const opening = {
    archive: (session) => session.summaries(),
    statistics: (session) => session.past.statistics(),
  }
  for (const [name, open] of Object.entries(opening)) {
    const times = []
    for (let round = 0; round < 7; round++) times.push(await timed(() => open(openSession(roots[1]).session)))
    yield { name: `10,000 cases: reading the ${name}`, value: median(times), unit: 'ms', atMost: 300 }
  }
}
