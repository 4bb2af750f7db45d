import { GUEST_LIMITS } from '@shared/guests/limits'
import { Dice } from '@shared/base/random'
import { canAct } from '@shared/chase/view'
import { MOST_SEATS, SPECIES } from '@shared/lan/terms'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { startMatch } from '../network/matches'
import { freePort, onLoopback, type Cleanup } from '../network/peers'
import { lacksBrowser, launchChromium, openDevice } from '../support/browsers'
import { callHost, joinAsGuest, keyOf, type GuestClient } from '../support/guest-client'
import { startHost } from '../support/host'
import { startRelay } from '../support/relay'
import { percentile, type Figure } from './figure'
import { usageOf, withCleanup } from './processes'

const PLAYING_MS = 30_000
/** Quicker than the rules let anybody act, so that many taps replace one that is held. */
const TAP_GAP_MS: [number, number] = [400, 1200]
const ECHO_SERVER = `
  const server = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port: 0 }, () => console.log(server.address().port))
  server.on('connection', (socket) => socket.on('message', (data) => socket.send(data)))`

const hostOnLoopback = async (cleanup: Cleanup) =>
  startHost(cleanup, [...onLoopback(await freePort()), '--http-port', '0'])

async function timeUntil(end: number, dice: Dice, tap: () => Promise<unknown> | null) {
  const times: number[] = []
  while (performance.now() < end) {
    await sleep(dice.between(...TAP_GAP_MS))
    const start = performance.now()
    if (await tap()) times.push(performance.now() - start)
  }
  return times
}

function tapOf(guest: GuestClient, dice: Dice) {
  const { match } = guest.page.view
  if (match.phase === 'over') return guest.ask({ do: 'ready' })
  if (!canAct(match)) return null
  const { exits, senses, species } = match.me
  const room = dice.pick(exits)
  return guest.ask(
    species === 'human' && senses.length > 0 ? { do: 'shoot', path: [room] } : { do: 'move', room },
  )
}

async function* playing(game: string): AsyncGenerator<Figure> {
  yield* await withCleanup(async (cleanup) => {
    const host = await hostOnLoopback(cleanup)
    const echoServer = spawn(process.execPath, ['-e', ECHO_SERVER])
    cleanup(() => void echoServer.kill())
    const echo = new WebSocket(`ws://127.0.0.1:${Number((await once(echoServer.stdout, 'data'))[0])}`)
    cleanup(() => echo.terminate())
    await once(echo, 'open')
    await callHost(cleanup, host.link, { as: 'screen', pass: keyOf(host.link) })
    const guests = await Promise.all(
      Array.from({ length: GUEST_LIMITS.guests }, (_, at) => joinAsGuest(cleanup, host.link, `Guest ${at}`)),
    )
    const sides = Array.from({ length: MOST_SEATS }, (_, seat) => SPECIES[seat % 2])
    await Promise.all(
      [0, MOST_SEATS].map((first) =>
        startMatch(guests.slice(first, first + MOST_SEATS), sides, 'normal', { game }),
      ),
    )

    const [start, { cpuMs }] = [performance.now(), usageOf(host)]
    const dice = Dice.from(game)
    const [echoes, ...taps] = await Promise.all([
      timeUntil(start + PLAYING_MS, dice, () => (echo.send('{}'), once(echo, 'message'))),
      ...guests.map((guest) => timeUntil(start + PLAYING_MS, dice, () => tapOf(guest, dice))),
    ])
    const share = (usageOf(host).cpuMs - cpuMs) / (performance.now() - start)
    const [tap, bare] = [percentile(taps.flat(), 0.95), percentile(echoes, 0.95)]
    const note = `95th percentile of ${taps.flat().length}; ${(tap / bare).toFixed(1)}× a bare echo’s ${bare.toFixed(1)} ms`
    return [
      { name: `${game}: a tap is answered`, value: tap, unit: 'ms', atMost: 50, note },
      { name: `${game}: the host’s processor`, value: 100 * share, unit: '% of a core', atMost: 25 },
    ]
  })
}

/** Counts every byte that reaches a phone between the link and its first match, through a relay. */
async function firstLoad(cleanup: Cleanup): Promise<Figure> {
  const relay = await startRelay(cleanup, (await hostOnLoopback(cleanup)).link)
  const phone = await openDevice(cleanup, await launchChromium(cleanup), relay.link)
  await phone.join('Ann')
  await phone.page
    .getByRole('region', { name: 'Turf war' })
    .getByRole('button', { name: 'Against bots' })
    .tap()
  await phone.page.locator('[data-phase=playing]').waitFor()
  await phone.button('Story and players').tap()
  await phone.page.evaluate('document.fonts.ready')
  return { name: 'first load, as far as a match', value: relay.bytes / 1000, unit: 'KB', atMost: 600 }
}

export async function* measure(): AsyncGenerator<Figure> {
  yield* playing('turf')
  yield* playing('wumpi')
  if (!lacksBrowser('chromium')) yield await withCleanup(firstLoad)
}
