import { MOST_SEATS, SPECIES } from '@shared/lan/terms'
import { spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { ed25519 } from '../../src-main/lan/keys'
import { overhear } from '../network/bystander'
import { me, must, startMatch, walk } from '../network/matches'
import { freePort, onLoopback, sees, startPeer, startSession, until } from '../network/peers'
import type { Cleanup, Player } from '../network/peers'
import { wayBetween } from '../support/ways'
import { median, millisecondsOf, type Figure } from './figure'
import { usageOf, withCleanup } from './processes'

const IP_AND_UDP_HEADERS = 28
const [IDLE_MS, PLAYING_MS] = [6000, 12_000]

async function meeting(cleanup: Cleanup): Promise<Figure> {
  const port = await freePort()
  const resident = await startPeer(cleanup, onLoopback(port))
  const [times, bare]: number[][] = [[], []]
  for (let run = 0; run < 11; run++) {
    bare.push(millisecondsOf(() => spawnSync(process.execPath, ['-e', ''])))
    const start = performance.now()
    const newcomer = await startPeer(cleanup, onLoopback(port))
    while (!sees(resident, newcomer) || !sees(newcomer, resident)) await sleep(1)
    times.push(performance.now() - start)
    newcomer.child.stdin.end()
    await newcomer.exited
  }
  const note = `median, from launching the process; bare Node takes ${Math.round(median(bare))} ms`
  return { name: 'start to both rosters', value: median(times), unit: 'ms', atMost: 300, note }
}

async function timeToCredit(cleanup: Cleanup, delayMs: number) {
  await sleep(delayMs)
  const port = await freePort()
  const [human, wumpus] = await Promise.all(['a', 'b'].map((name) => startSession(cleanup, name, { port })))
  await startMatch([human, wumpus], ['human', 'wumpus'])
  const [nextDoor] = wayBetween(me(human).room, me(wumpus).room)
  await walk(wumpus, nextDoor)
  await until(() => me(human).senses.some(({ kind }) => kind === 'wumpus'), 'the wumpus is smelt')
  const start = performance.now()
  await must(human, { do: 'shoot', path: [nextDoor] })
  while (human.state.match!.ledger!.won === 0) await sleep(1)
  return performance.now() - start
}

async function credit(cleanup: Cleanup): Promise<Figure> {
  const times = await Promise.all(Array.from({ length: 7 }, (_, run) => timeToCredit(cleanup, 400 * run)))
  return {
    name: 'shot to credit',
    value: median(times),
    unit: 'ms',
    atMost: 300,
    note: 'median, on loopback',
  }
}

/** The crowd lives in this process, and checks each signature once between them. The measured peer checks its own. */
function shareVerdicts(cleanup: Cleanup) {
  const { verify } = ed25519
  const verdicts = new Map<string, boolean>()
  cleanup(() => void (ed25519.verify = verify))
  ed25519.verify = (key, message, signature) => {
    const name = Buffer.from(signature).toString('latin1')
    if (!verdicts.has(name)) verdicts.set(name, verify(key, message, signature))
    return verdicts.get(name)!
  }
}

async function keepPlaying(players: Player[], going: () => boolean) {
  while (going()) {
    const idle = players.filter(({ state }) => state.match?.phase === 'over')
    await Promise.all(idle.map((player) => player.ask({ do: 'ready' })))
    await sleep(1000)
  }
}

async function crowd(cleanup: Cleanup, size: number): Promise<Figure[]> {
  shareVerdicts(cleanup)
  const port = await freePort()
  let traffic = new Map<number, number>()
  let datagrams = 0
  await overhear(cleanup, port, ({ length }, source) => {
    traffic.set(source, (traffic.get(source) ?? 0) + length + IP_AND_UDP_HEADERS)
    datagrams++
  })
  const measured = await startPeer(cleanup, onLoopback(port))
  const players: Player[] = [measured]
  while (players.length < size)
    players.push(await startSession(cleanup, `player ${players.length}`, { port }))
  await until(() => measured.state.roster.length === size - 1, 'the roster is full')
  await sleep(2000)

  async function sample(state: string, ms: number, atMost: number): Promise<Figure[]> {
    traffic = new Map()
    datagrams = 0
    const [start, before] = [performance.now(), usageOf(measured)]
    await sleep(ms)
    const [elapsed, after] = [performance.now() - start, usageOf(measured)]
    const rates = [...traffic.values()].map((bytes) => (1000 * bytes) / elapsed)
    const note = `the busiest peer, multicast and broadcast with headers; median ${Math.round(median(rates))}`
    const share = (100 * (after.cpuMs - before.cpuMs)) / elapsed
    return [
      { name: `${size} peers ${state}: sent`, value: Math.max(...rates), unit: 'bytes/s', atMost, note },
      {
        name: `${size} peers ${state}: processor`,
        value: share,
        unit: '% of a core',
        atMost: 8,
        note: `hearing ${Math.round((1000 * datagrams) / elapsed)} datagrams a second`,
      },
      { name: `${size} peers ${state}: memory`, value: after.megabytes, unit: 'MiB' },
    ].filter(({ value }) => !Number.isNaN(value))
  }
  const idle = await sample('idle', IDLE_MS, 1000)

  const tables = Array.from({ length: size / MOST_SEATS }, (_, table) =>
    players.slice(table * MOST_SEATS, (table + 1) * MOST_SEATS),
  )
  await Promise.all(
    tables.map((seats) =>
      startMatch(
        seats,
        seats.map((_, seat) => SPECIES[seat % 2]),
        'normal',
      ),
    ),
  )
  await Promise.all(players.map((player) => player.ask({ do: 'autopilot' })))
  let going = true
  const rematches = keepPlaying(players, () => going)
  const playing = await sample('playing', PLAYING_MS, 3000)
  going = false
  await rematches
  return [...idle, ...playing]
}

export async function* measure(): AsyncGenerator<Figure> {
  yield await withCleanup(meeting)
  yield await withCleanup(credit)
  for (const size of [8, 64]) yield* await withCleanup((cleanup) => crowd(cleanup, size))
}
