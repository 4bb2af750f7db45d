import { Dice } from '@shared/base/random'
import { MOST_SEATS } from '@shared/lan/terms'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePort, onLoopback, until, type Cleanup } from '../network/peers'
import { lacksBrowser, launchChromium, openDevice } from '../support/browsers'
import { joinAsGuest } from '../support/guest-client'
import { startHost } from '../support/host'
import { percentile, type Figure } from './figure'
import { usageOf, withCleanup } from './processes'

const PROJECTOR = {
  viewport: { width: 1920, height: 1080 },
  isMobile: false,
  hasTouch: false,
  permissions: ['screen-wake-lock'],
}
const VOTING_MS = 45_000
/** Far more often than people change their minds. */
const TAP_GAP_MS: [number, number] = [1000, 3000]

const wallClock = () => performance.timeOrigin + performance.now()

/** Runs in the big screen's page. It notes when each seat's vote has been drawn. */
function watchVotes() {
  const shown = new Map()
  window.drawn = []
  new MutationObserver(() => {
    document.querySelectorAll('.seat-list .vote').forEach((vote, seat) => {
      const room = Number(/\d+/.exec(vote.textContent)?.[0] ?? 0)
      if (room === (shown.get(seat) ?? 0)) return
      shown.set(seat, room)
      requestAnimationFrame(() =>
        setTimeout(() => window.drawn.push({ seat, room, at: performance.timeOrigin + performance.now() })),
      )
    })
  }).observe(document.body, { subtree: true, childList: true, characterData: true })
}

/** Eight guests vote on real lines, and a real browser is the big screen. */
async function votes(cleanup: Cleanup): Promise<Figure[]> {
  const host = await startHost(cleanup, [...onLoopback(await freePort()), '--http-port', '0'])
  const { page } = await openDevice(cleanup, await launchChromium(cleanup), `${host.link}/screen`, PROJECTOR)
  const guests = await Promise.all(
    Array.from({ length: MOST_SEATS }, (_, at) => joinAsGuest(cleanup, host.link, `Guest ${at}`)),
  )
  const [opener, ...others] = guests
  const matchOf = (guest) => guest.page.view.match
  await opener.ask({ do: 'open', game: 'inside-man' })
  for (const guest of others) await guest.ask({ do: 'sit', table: matchOf(opener).table })
  for (const guest of guests.toReversed()) await guest.ask({ do: 'ready' })
  await until(() => matchOf(opener).phase === 'playing', 'the first night')
  for (const guest of guests) await guest.ask({ do: 'tell', choice: 0 })
  await page.locator('[data-step=vote]').waitFor()
  await page.evaluate(watchVotes)

  const dice = Dice.from('votes')
  const taps = []
  const [start, { cpuMs }] = [performance.now(), usageOf(host)]
  await Promise.all(
    guests.map(async (guest) => {
      while (performance.now() < start + VOTING_MS) {
        await sleep(dice.between(...TAP_GAP_MS))
        const { party, me } = matchOf(guest)
        const room = dice.pick(party.rooms.filter((other) => other !== me.chose))
        const at = wallClock()
        await guest.ask({ do: 'vote', room })
        taps.push({ seat: me.seat, room, at, answered: wallClock() - at })
      }
    }),
  )
  const share = (usageOf(host).cpuMs - cpuMs) / (performance.now() - start)
  await sleep(1000)
  const drawn = await page.evaluate(() => window.drawn)
  const times = taps.map(
    ({ seat, room, at }) =>
      (drawn.find((each) => each.seat === seat && each.room === room && each.at > at)?.at ?? Infinity) - at,
  )
  const [shown, answered] = [times, taps.map(({ answered }) => answered)].map((samples) =>
    percentile(samples, 0.95),
  )
  const note = `95th percentile of ${times.length}; ${(shown / answered).toFixed(1)}× the host’s answer to the phone, ${answered.toFixed(1)} ms`
  return [
    { name: 'a vote is drawn on the big screen', value: shown, unit: 'ms', atMost: 100, note },
    { name: 'the host’s processor', value: 100 * share, unit: '% of a core', atMost: 25 },
  ]
}

export async function* measure(): AsyncGenerator<Figure> {
  if (!lacksBrowser('chromium')) yield* await withCleanup(votes)
}
