import { SPECIES } from '@shared/lan/terms'
import { tableOf } from '../simulation/stage'
import { World } from '../simulation/world'
import { median, percentile, type Figure } from './figure'
import { entryIn } from '../simulation/payloads'

const IP_AND_UDP_HEADERS = 28
const WINDOW_MS = 5000
const MATCHES = 20

/** Eight peers on autopilot, on the real protocol under a virtual clock. */
function play(seed: string, loss: number) {
  const world = new World(seed)
  const players = Array.from({ length: 8 }, (_, seat) => world.add(SPECIES[seat % 2]))
  const table = tableOf(players[0].ask({ do: 'open', game: 'turf' }))
  for (const player of players) {
    player.ask({ do: 'sit', table })
    player.ask({ do: 'autopilot' })
  }
  for (const player of players) player.ask({ do: 'ready' })
  world.weather = { loss, repeats: 0, delay: [1, 10] }

  const sent = new Map<string, number>()
  const attacks = new Map<string, { number: number; at: number }>()
  const credits: number[] = []
  world.onSend = (from, datagram) => {
    const window = `${from.id} ${Math.floor(world.now / WINDOW_MS)}`
    sent.set(window, (sent.get(window) ?? 0) + datagram.length + IP_AND_UDP_HEADERS)
    const run = entryIn(datagram)
    if (!run || run.signer !== from.id || !run.body.entries.at(-1)!.victims) return
    const number = run.body.first + run.body.entries.length
    if (number > (attacks.get(from.id)?.number ?? 0)) attacks.set(from.id, { number, at: world.now })
  }
  world.onNews = ({ id }, news) => {
    if (news.some((item) => item.type === 'died' && item.killers.includes(id)))
      credits.push(world.now - attacks.get(id)!.at)
  }
  world.run(190_000)
  return { busiest: (1000 * Math.max(...sent.values())) / WINDOW_MS, credits }
}

export async function* measure(): AsyncGenerator<Figure> {
  for (const loss of [0, 0.2]) {
    const matches = Array.from({ length: MATCHES }, (_, match) => play(`wire ${match}`, loss))
    const credits = matches.flatMap((match) => match.credits).sort((a, b) => a - b)
    yield {
      name: `${100 * loss}% loss: sent`,
      value: Math.max(...matches.map(({ busiest }) => busiest)),
      unit: 'bytes/s',
      atMost: 3000,
      note: 'the busiest 5 s of any peer, with headers and without link reports',
    }
    yield {
      name: `${100 * loss}% loss: attack to credit`,
      value: credits.at(-1)!,
      unit: 'ms',
      atMost: 300,
      note: `the slowest of ${credits.length} kills; median ${median(credits)}, 90th percentile ${percentile(credits, 0.9)}`,
    }
  }
}
