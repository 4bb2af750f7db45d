import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { LanSession } from '../../src-main/lan/lan-session'
import type { NetworkOptions } from '../../src-main/lan/options'
import { peerState, type PeerState } from '../../src-main/terminal/lan/peer-state'
import { COMMAND, spawnCommand } from '../support/command'

export interface Player {
  readonly state: PeerState
  ask(request: object): Promise<{ ok: boolean; table?: string; message?: string }>
}

/** The test context's `onTestFinished`, which concurrent tests cannot take from the module. */
export type Cleanup = (job: () => Promise<void> | void) => void

const TICK_MS = 50

/** Time is counted in ticks, so that a machine too busy to run the peers does not use up their deadline. */
export async function until(condition: () => unknown, what: string, withinMs = 40_000) {
  for (let waited = 0; !(await condition()); waited += TICK_MS) {
    if (waited >= withinMs) throw new Error(`Not within ${withinMs} ms: ${what}`)
    await sleep(TICK_MS)
  }
}

/** Below those that a system gives out unasked, one of which another socket could get before the test has bound it. */
const PORTS = { first: 20_000, aProcess: 100, processes: 120 }
let portsTaken = 0

/** A port that nothing on this machine uses, so that no test meets another's peers. */
export async function freePort() {
  const { first, aProcess, processes } = PORTS
  const port = first + (process.pid % processes) * aProcess + (portsTaken++ % aProcess)
  const socket = createSocket('udp4').bind(port)
  const free = await once(socket, 'listening').then(
    () => true,
    () => false,
  )
  await new Promise<void>((closed) => socket.close(closed))
  return free ? port : freePort()
}

export const onLoopback = (port: number) => ['--interface', '127.0.0.1', '--port', String(port)]

/** The built `peer` command. `prefix` runs it somewhere else, as in a namespace. */
export async function startPeer(cleanup: Cleanup, args: string[], prefix: string[] = [], command = COMMAND) {
  const { child, exited } = spawnCommand(['peer', ...args], command, prefix)
  cleanup(async () => {
    child.kill('SIGKILL')
    await exited
  })
  const states: PeerState[] = []
  const waiting: ((reply: never) => void)[] = []
  const peer = {
    child,
    exited,
    states,
    stderr: '',
    get state() {
      return states.at(-1)!
    },
    ask(request: object) {
      child.stdin.write(`${JSON.stringify(request)}\n`)
      // eslint-disable-next-line @typescript-eslint/no-explicit-any -- replies have many shapes
      return new Promise<any>((resolve) => waiting.push(resolve))
    },
  }
  child.stderr.on('data', (text) => (peer.stderr += text))
  const lines = createInterface({ input: child.stdout }).on('line', (line) => {
    const message = JSON.parse(line)
    if (message.event) states.push(message)
    else waiting.shift()!(message as never)
  })
  await Promise.race([once(lines, 'line'), exited])
  if (states.length === 0) throw new Error(`The peer did not start: ${peer.stderr}`)
  return peer
}

export type CommandPeer = Awaited<ReturnType<typeof startPeer>>

/** A peer in this process, on real loopback sockets. Requests to two of them can be made in the same instant. */
export async function startSession(cleanup: Cleanup, name: string, network: NetworkOptions) {
  const session = new LanSession({ name, species: 'human', network: { ...network, interface: '127.0.0.1' } })
  cleanup(() => session.close())
  await session.setOnline(true)
  return {
    session,
    get state() {
      return peerState(session.state())
    },
    async ask(request: object) {
      const result = await session.request(request as never)
      return result.ok ? { ok: true, ...result.value } : result
    },
  }
}

export type SessionPeer = Awaited<ReturnType<typeof startSession>>

export const sees = (one: Player, other: Player) =>
  one.state.roster.some(({ id, status }) => id === other.state.id && status !== 'out-of-contact')

export const allMeet = (players: Player[], withinMs?: number) =>
  until(
    () => players.every((one) => players.every((other) => one === other || sees(one, other))),
    'everyone lists everyone',
    withinMs,
  ).catch(async (cause) => {
    const reports = players.map(async (one) => [
      one.state,
      await Promise.race([one.ask({ do: 'diagnostics' }), sleep(5000)]),
    ])
    throw new Error(`${cause.message}\n${JSON.stringify(await Promise.all(reports))}`, { cause })
  })

export const diagnostics = (peer: CommandPeer) => peer.ask({ do: 'diagnostics' })
export const causes = async (peer: CommandPeer) =>
  (await diagnostics(peer)).findings.map(({ cause }) => cause)
export const routes = async (peer: CommandPeer) => (await diagnostics(peer)).peers.map(({ via }) => via)
