import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { lineFor, valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { startCommand } from '../support/command'
import { fixture } from '../support/golden-games'
import { scratchFolder } from '../support/scratch'
import { openSession } from './sessions'
import { campaignProgress } from '@shared/games/cold/campaign/campaign-session'
import { readSavedCase } from '@shared/cases'

const fileIn = (root) => join(root, 'campaign.json')

async function open(session, number) {
  valueOf(await session.command({ do: 'campaign', number }))
  return provedActions(session.inHand.record.dealt)
}

async function close(session, number, { hinted = false } = {}) {
  const actions = await open(session, number)
  if (hinted) valueOf(await session.command({ do: 'hint' }))
  for (const action of actions) valueOf(session.act(action))
  await session.judged()
}

/** A folder in which case 1 has three stamps and case 2 has two. */
async function begun() {
  const { root, session } = openSession()
  await close(session, 1)
  await close(session, 2, { hinted: true })
  session.close()
  return root
}

function copyOf(root) {
  const copy = scratchFolder()
  cpSync(root, copy, { recursive: true })
  return copy
}

const stampsIn = async (root) => (await campaignProgress(openSession(root).session)).stamps

test('version 1 of the file opens', async () => {
  const root = scratchFolder()
  copyFileSync(fixture('campaign-v1.json'), fileIn(root))
  const progress = await campaignProgress(openSession(root).session)
  expect(progress).toEqual({ stamps: { 1: 3, 2: 1, 4: 2 }, open: [3, 5], openLessons: [], unfinished: {} })
})

test('the first chapter opens night school, which leads from lesson to lesson and keeps its stamps', async () => {
  const { root, session } = openSession()
  const refusal = await session.command({ do: 'campaign', number: 31 })
  expect(refusal.message).toBe('File 31 is still sealed. Night school opens when file 6 is closed.')
  const { record } = valueOf(await session.start({ campaign: 6 }))
  for (const action of provedActions(record.dealt)) valueOf(session.act(action))
  await close(session, 31)
  valueOf(await session.command({ do: 'next' }))
  expect(session.inHand.record.campaign).toBe(32)
  session.close()
  rmSync(join(root, 'cases'), { recursive: true })
  expect(await stampsIn(root)).toEqual({ 6: 3, 31: 3 })
})

test('stamps are saved as they are earned, and outlive the archive', async () => {
  const root = await begun()
  rmSync(join(root, 'cases'), { recursive: true })
  expect(await stampsIn(root)).toEqual({ 1: 3, 2: 2 })
})

test.each([
  ['lost', (file) => rmSync(file)],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 30))],
  [
    'left a case behind by a kill',
    (file) => writeFileSync(file, '{"version":1,"closed":[{"case":1,"stamps":3}]}'),
  ],
])('a file that is %s is rebuilt from the archive', async (_, spoil) => {
  const root = await begun()
  const whole = readFileSync(fileIn(root), 'utf8')
  spoil(fileIn(root))
  rmSync(join(root, 'index'), { recursive: true })
  expect(await stampsIn(root)).toEqual({ 1: 3, 2: 2 })
  expect(readFileSync(fileIn(root), 'utf8')).toBe(whole)
})

test('a case that was left between its last shot and its verdict still earns all its stamps', async () => {
  const root = await begun()
  const { session } = openSession(root)
  for (const action of await open(session, 3)) valueOf(session.act(action))
  expect(session.inHand.record.verdict).toBeUndefined()
  expect(await stampsIn(copyOf(root))).toEqual({ 1: 3, 2: 2, 3: 3 })
})

test('a newer release’s file is left as it is', async () => {
  const root = await begun()
  writeFileSync(fileIn(root), '{"version":2}')
  expect(await stampsIn(root)).toEqual({ 1: 3, 2: 2 })
  expect(readFileSync(fileIn(root), 'utf8')).toBe('{"version":2}')
})

test.each([{ do: 'peek' }, { do: 'give-up', confirmed: true }])(
  '$do costs a file its last stamp for good, and a hint does not',
  async (command) => {
    const { root, session } = openSession()
    await open(session, 1)
    valueOf(await session.command(command))
    valueOf(await session.command({ do: 'replay', confirmed: true }))
    await close(session, 1)
    await close(session, 2, { hinted: true })
    await close(session, 2)
    expect(await stampsIn(root)).toEqual({ 1: 2, 2: 3 })
  },
)

test.each(['resume', 'replay'])(
  'to %s a friend’s export neither opens nor stamps a sealed file',
  async (how) => {
    const friend = openSession().session
    const { record } = valueOf(await friend.start({ campaign: 7 }))
    const actions = provedActions(record.dealt)
    valueOf(friend.act(actions[0]))

    const { session } = openSession()
    const theirs = valueOf(readSavedCase(JSON.stringify(record)))
    await session.past.receive(theirs, false)
    valueOf(await session.command({ do: how, attempt: theirs.id }))
    valueOf(session.act(actions[session.inHand.state.turn]))
    expect((await session.command({ do: 'campaign', number: 7 })).error).toBe('sealed')
    for (const action of actions.slice(session.inHand.state.turn)) valueOf(session.act(action))
    expect([session.inHand.outcome, (await campaignProgress(session)).stamps]).toEqual(['won', {}])
  },
)

test('a sealed case is refused, unless it is asked for by its option', async () => {
  const { session } = openSession()
  const refusal = await session.command({ do: 'campaign', number: 7 })
  expect(refusal.message).toBe(
    'File 7 is still sealed. It opens as earlier files are closed. Open now: 1, 2 and 3.',
  )
  expect(valueOf(await session.start({ campaign: 7 })).record.campaign).toBe(7)
})

test('a case that was put down goes on from there, and "next" goes round the open ones', async () => {
  const { session } = openSession()
  const [first] = await open(session, 1)
  valueOf(session.act(first))
  const { id } = session.inHand
  const order = []
  for (let turn = 0; turn < 3; turn++) {
    valueOf(await session.command({ do: 'next' }))
    order.push(session.inHand.record.campaign)
  }
  expect(order).toEqual([2, 3, 1])
  expect(session.inHand).toMatchObject({ id, state: { turn: 1 } })
})

test('killed at any moment around the closing shot, the stamps are there if and only if the case is closed', async () => {
  const before = await begun()
  const lines = (await open(openSession(copyOf(before)).session, 3)).map(lineFor)
  for (const delay of [0, 1, 2, 4, 8, 16, 32, 64]) {
    const root = copyOf(before)
    const game = startCommand(['play', '--data-dir', root, '--campaign', '3'])
    for (const line of [...lines.slice(0, -1), 'help']) game.type(line)
    await game.until(/^ +quit /)
    game.type(lines.at(-1))
    await sleep(delay)
    game.child.kill('SIGKILL')
    await game.exited

    const { session, troubles } = openSession(root)
    const [latest] = await session.summaries()
    const { stamps } = await campaignProgress(session)
    expect([stamps, troubles]).toEqual([{ 1: 3, 2: 2, ...(latest.outcome === 'won' && { 3: 3 }) }, []])
  }
})
