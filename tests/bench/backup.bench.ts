import { ClassicAttempt } from '@shared/games/classic/attempt'
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openSession } from '../storage/sessions'
import { playRoughly, valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { runCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'
import { median, millisecondsOf, type Figure } from './figure'

const SIZES = [1000, 10_000]
const ROUNDS = 3
const COLD_DEALS = 10

async function coldRecords() {
  const { session } = openSession()
  const records = []
  while (records.length < COLD_DEALS) {
    const { record } = valueOf(await session.start({ rules: 'cold', seed: `${records.length}`, grade: 2 }))
    for (const action of provedActions(record.dealt)) valueOf(await session.command(action))
    records.push(record)
  }
  return records
}

export function classicRecord(index: number) {
  const { states, actions } = playRoughly({ seed: `${index}` })
  const attempt = ClassicAttempt.begin(states[0], { id: '', now: index })
  for (const action of actions) attempt.act(action, index)
  return attempt.record
}

/** Half classic cases and half cold ones, with their index. */
async function folderOf(cases: number, cold: object[]) {
  const root = scratchFolder()
  mkdirSync(join(root, 'cases'))
  for (let index = 0; index < cases; index++) {
    const record = index % 2 ? cold[(index >> 1) % COLD_DEALS] : classicRecord(index)
    const attempt = `attempt-${index}`
    writeFileSync(join(root, 'cases', `${attempt}.json`), JSON.stringify({ ...record, attempt }))
  }
  await openSession(root).session.summaries()
  return root
}

function timeCommand(command: string, file: string, folder: string) {
  return millisecondsOf(() => {
    const { status, stderr } = runCommand([command, file, '--data-dir', folder])
    if (status !== 0 || stderr) throw new Error(stderr)
  })
}

export async function* measure(): AsyncGenerator<Figure> {
  const cold = await coldRecords()
  const roots = []
  for (const size of SIZES) roots.push(await folderOf(size, cold))
  const times = { backup: [[], []], restore: [[], []] }
  let megabytes
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, root] of roots.entries()) {
      const scratch = scratchFolder()
      const file = join(scratch, 'backup.json')
      times.backup[index].push(timeCommand('backup', file, root))
      times.restore[index].push(timeCommand('restore', file, join(scratch, 'restored')))
      megabytes = statSync(file).size / 1e6
      rmSync(scratch, { recursive: true })
    }
  }
  for (const [command, samples] of Object.entries(times)) {
    const [small, large] = samples.map(median)
    const note = `${large.toFixed(0)} ms against ${small.toFixed(0)}; the file has ${megabytes.toFixed(1)} MB`
    yield {
      name: `${command} of 10,000 cases`,
      value: large / small,
      unit: '× that of 1,000',
      atMost: 10,
      note,
    }
  }
}
