import { GUEST_TIMES } from '@shared/guests/limits'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { GuestHosting } from '../../src-main/guests/guest-hosting'
import { LanSession } from '../../src-main/lan/lan-session'
import { must } from '../network/matches'
import { until, type Cleanup } from '../network/peers'
import { valueOf } from '../support/cases'
import { callHost, comeBack, joinAsGuest, keyOf, type GuestClient } from '../support/guest-client'
import { PROJECT } from '../support/scratch'

export const PAGE_FOLDER = join(PROJECT, 'out', 'web')

/** A host in this process, serving the built page on loopback. It sends no datagram. */
export async function startParty(cleanup: Cleanup, { tempo = 5, ...times } = {}) {
  process.env.WUMPUS_NOIR_TEMPO = `${tempo}`
  const lan = new LanSession({ name: 'Vera', species: 'human', network: {} })
  delete process.env.WUMPUS_NOIR_TEMPO
  const options = { pageFolder: PAGE_FOLDER, interface: '127.0.0.1', times: { ...GUEST_TIMES, ...times } }
  const hosting = new GuestHosting(lan, options)
  cleanup(async () => void (await Promise.all([hosting.command({ do: 'stop' }), lan.close()])))
  async function invite(port: number) {
    Object.assign(options, { port })
    valueOf(await hosting.command({ do: 'invite' }))
  }
  await invite(0)
  const link = () => hosting.status.invitation.link
  return {
    lan,
    hosting,
    invite,
    /** A change holds at once. */
    times: options.times,
    get link() {
      return link()
    },
    get code() {
      return hosting.status.invitation.code
    },
    names: () => hosting.status.guests.map(({ name }) => name),
    join: (name: string, more = {}) => joinAsGuest(cleanup, link(), name, more),
    screen: (more = {}) => callHost(cleanup, link(), { as: 'screen', pass: keyOf(link()), ...more }),
    comeBack: (client: GuestClient, more = {}) => comeBack(cleanup, link(), client, more),
    /** Returns once the host has noticed. */
    async sleep(guest: GuestClient) {
      guest.drop()
      const isAway = ({ name, connected }) => guest.page.view.label.startsWith(`${name}@`) && !connected
      await until(() => hosting.status.guests.some(isAway), 'the guest is away')
    },
  }
}

export const namesOn = ({ view }) =>
  view.roster.filter(({ bot }) => !bot).map(({ label }) => label.split('@')[0])

export async function startTurfWar(guest: GuestClient, terms = {}) {
  await must(guest, { do: 'practice', game: 'turf', seconds: 600, ...terms })
  await until(() => guest.page.view.match?.phase === 'playing', 'the turf war starts')
}

/** The path is sent exactly as it is given. */
export function fetchRaw(link: string, path: string, options = {}) {
  const { hostname, port } = new URL(link)
  return new Promise<{ status: number; headers; body: string }>((resolve, reject) => {
    request({ hostname, port, path, agent: false, ...options }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('upgrade', (response, socket) => {
        socket.destroy()
        resolve({ status: response.statusCode, headers: response.headers, body: '' })
      })
      .on('error', reject)
      .end()
  })
}
