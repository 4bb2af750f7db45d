import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { stageWindowsCommand } from '../../build/windows-command.js'
import { expectLedgersToBalance } from '../network/ledger'
import { agreeFinally, fateOf, me, startMatch, walk } from '../network/matches'
import { ownMachine, startNetwork } from '../network/namespaces'
import { allMeet, diagnostics, freePort, onLoopback, startPeer, until } from '../network/peers'
import { lineFor } from '../support/cases'
import { COMMAND_ENV, spawnCommand, startCommand } from '../support/command'
import { GOLDEN_GAMES } from '../support/golden-games'
import { expectGuestsGetIn } from '../support/guest-client'
import { followHost } from '../support/host'
import { scratchFolder } from '../support/scratch'

const UNDER_WINE = join(import.meta.dirname, 'under-wine.js')
const prefix = scratchFolder()
const onDriveC = (...path: string[]) => join(prefix, 'drive_c', ...path)
const [golden] = GOLDEN_GAMES
const lines = golden.actions.map(lineFor)

beforeAll(() => {
  Object.assign(COMMAND_ENV, {
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Otherwise Wine offers to download its .NET and its browser.
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    LC_ALL: 'C.UTF-8',
    WINDOWS_COMMAND: 'C:\\Program Files\\Wumpus Noir\\bin\\wumpus-noir.cmd',
  })
  for (const args of [
    ['wineboot', '-i'],
    ['winecfg', '-v', 'win10'],
  ])
    execFileSync('wine', args, { env: COMMAND_ENV, stdio: 'ignore' })
  stageWindowsCommand(onDriveC('Program Files', 'Wumpus Noir'), process.env.WINDOWS_NODE)
}, 600_000)
afterAll(() => void execFileSync('wineserver', ['--wait'], { env: COMMAND_ENV }))

const play = (folder: string, ...args: string[]) =>
  startCommand(['play', '--data-dir', `C:\\${folder}`, ...args], UNDER_WINE)

const savedCases = (folder: string) =>
  readdirSync(onDriveC(folder, 'cases')).map((name) =>
    JSON.parse(readFileSync(onDriveC(folder, 'cases', name), 'utf8')),
  )

test('a case is saved and resumed in a folder with spaces and accents', async () => {
  const folder = 'Données de Zoë 雨'
  const first = play(folder, golden.code)
  first.type(`${lines[0]}\r`)
  expect(await first.end()).toBe(0)

  const second = play(folder)
  for (const line of [...lines.slice(1), `export "C:\\${folder}\\déjà vu.json"`]) second.type(`${line}\r`)
  await second.until(/Case closed \(won\)/)
  await second.until(/Saved as déjà vu\.json/)
  expect(await second.end()).toBe(0)
  expect(savedCases(folder)).toMatchObject([{ case: golden.code, actions: golden.actions }])

  const replay = startCommand(['replay', `C:\\${folder}\\déjà vu.json`], UNDER_WINE)
  await replay.until(new RegExp(golden.code))
  expect(await replay.end()).toBe(0)
})

test('two copies on one folder share one attempt, and the one that is behind is told', async () => {
  const folder = 'Shared folder'
  const first = play(folder, golden.code)
  first.type(`${lines[0]}\ncases`)
  await first.until(/Still open/)
  const second = play(folder)
  for (const line of lines.slice(1)) second.type(line)
  await second.until(/Case closed \(won\)/)
  first.type(lines[1])
  await first.until(/gone on in another copy/)
  expect(await Promise.all([first.end(), second.end()])).toEqual([0, 0])

  expect(savedCases(folder)).toMatchObject([{ actions: golden.actions }])
  expect(readdirSync(onDriveC(folder))).not.toContain('damaged')
})

test('guests get in', async ({ onTestFinished }) => {
  const host = await followHost(
    onTestFinished,
    spawnCommand(['host', ...onLoopback(await freePort())], UNDER_WINE),
  )
  await expectGuestsGetIn(onTestFinished, host.link)
  host.child.stdin.end()
  expect(await host.exited).toBe(0)
})

async function playMatch(windows, linux) {
  await allMeet([windows, linux])
  await startMatch([windows, linux], ['wumpus', 'human'])
  await walk(windows, me(linux).room)
  await agreeFinally([windows, linux])
  expect(fateOf(linux)).toMatchObject({ cause: 'eaten', killers: [windows.state.id] })
  expectLedgersToBalance([windows, linux])
  expect(await diagnostics(windows)).toMatchObject({ platform: 'windows', peers: [{ via: 'multicast' }] })

  windows.child.stdin.end()
  expect([await windows.exited, windows.stderr]).toEqual([0, ''])
  await until(() => linux.state.roster.length === 0, 'the goodbye is heard', 3000)
}

test('a match is played against a Linux peer on loopback', async ({ onTestFinished }) => {
  const args = onLoopback(await freePort())
  await playMatch(
    await startPeer(onTestFinished, args, [], UNDER_WINE),
    await startPeer(onTestFinished, args),
  )
})

test.for([
  ['IPv4', (host: number) => `10.0.0.${host}/24`],
  ['link-local IPv6', () => 'link-local'],
] as const)(
  'a match is played against a Linux machine, over %s',
  async ([, addressOf], { onTestFinished }) => {
    const lan = await startNetwork(onTestFinished)
    await lan.plugIn(await ownMachine(onTestFinished), 1, [addressOf(1)])
    const linux = await (await lan.addMachine(2, [addressOf(2)])).startPeer()
    await playMatch(await startPeer(onTestFinished, [], [], UNDER_WINE), linux)
  },
)
