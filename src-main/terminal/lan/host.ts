import type { GuestEntry, GuestStatus } from '@shared/guests/status'
import { NEW_LINK, reachingAdvice, servingNotes, turnedOutText, UNREACHED } from '@shared/guests/words'
import { HOST_HELP, readHostLine, type HostLine } from '@shared/guests/host-line'
import { join } from 'node:path'
import { GuestHosting } from '../../guests/guest-hosting'
import type { LanOptions } from '../../lan/options'
import { DataFolder } from '../../storage/data-folder'
import { SettingsFile } from '../../storage/settings-file'
import { style, wrap } from '../../print/style'
import { LINE_TOO_LONG, LiveConsole } from './console'
import { helpText } from './listings'
import { qrText } from './qr-text'
import { runSession } from './run-session'

function invitationText(status: GuestStatus): string {
  const { invitation, addresses } = status
  const others = addresses.flatMap(({ adapter, address, link }, at) =>
    address === invitation.address ? [] : `  link ${at + 1} (${adapter}): ${link}`,
  )
  return [
    // These come first, or they would push the code's top off a terminal of 24 rows.
    ...servingNotes(status).map((note) => wrap(note)),
    ...others,
    qrText(invitation.link),
    'Guests scan this, or open:',
    invitation.link,
    `Or they type ${style.lamplight(invitation.address)} into a browser, and give the code ${style.lamplight(invitation.code)}.`,
    `For a projector: ${invitation.link}/screen`,
  ].join('\n')
}

const guestText = ({ number, name, address, connected }: GuestEntry) =>
  `${String(number).padStart(3)}  ${name}, from ${address}${connected ? '' : ', away'}`

/** What has happened between two statuses. */
function newsText(before: GuestStatus, after: GuestStatus): string[] {
  const missing = (from: GuestStatus, among: GuestStatus) =>
    from.guests.filter(({ number }) => !among.guests.some((other) => other.number === number))
  return [
    ...(after.invitation.link === before.invitation.link ? [] : [invitationText(after)]),
    ...(after.unreached && !before.unreached ? [wrap([UNREACHED, ...reachingAdvice(after)].join('\n'))] : []),
    // A name never starts a line, where it could pass for the link.
    ...missing(after, before).map(({ number, name }) => `Guest ${number}, ${name}, has come in.`),
    ...missing(before, after).map(({ number, name }) => `Guest ${number}, ${name}, has gone.`),
  ]
}

async function replyTo(
  line: Exclude<HostLine, { do: 'quit' }>,
  hosting: GuestHosting,
): Promise<string | null> {
  const status = hosting.status!
  switch (line.do) {
    case 'nothing':
      return null
    case 'help':
      return helpText(HOST_HELP)
    case 'link':
      return invitationText(status)
    case 'who':
      return status.guests.map(guestText).join('\n') || 'Nobody has come in yet.'
  }
  const done = await hosting.command(line)
  if (!done.ok) return wrap(done.message)
  if (line.do === 'turn-out') return wrap(turnedOutText(`Guest ${line.guest}`))
  if (line.do === 'door')
    return line.open ? 'The door is open.' : 'The door is closed. Those who are in stay.'
  if (line.do === 'new-link') return wrap(NEW_LINK)
  return hosting.status!.invitation.link === status.invitation.link ? invitationText(status) : null
}

/** Invites guests with no window, until the input ends. */
export function runHost(options: LanOptions, httpPort?: number, dataDir?: string): Promise<void> {
  const screen = new LiveConsole()
  const folder = new DataFolder(dataDir, (trouble) => screen.print(style.danger(wrap(trouble))))
  const { name = new SettingsFile(folder).current.name, network } = options

  return runSession({ ...options, name }, async (lan, beforeClosing) => {
    const pageFolder = join(__dirname, '..', 'web')
    const hosting = new GuestHosting(lan, { pageFolder, interface: network.interface, port: httpPort })
    beforeClosing(() => hosting.command({ do: 'stop' }))
    const invited = await hosting.command({ do: 'invite' })
    if (!invited.ok) throw new Error(invited.message)

    let shown = hosting.status!
    screen.print(`${invitationText(shown)}\n${style.dim('Type "who" to see who is in, or "help".')}`)
    hosting.on('change', (status) => {
      if (!status) return
      for (const news of newsText(shown, status)) screen.print(news)
      shown = status
    })

    for await (const typed of screen.lines()) {
      if (!hosting.status) break
      const line = typed === null ? LINE_TOO_LONG : readHostLine(typed, hosting.status)
      if (!line.ok) screen.print(wrap(line.message))
      else if (line.value.do === 'quit') break
      else {
        const reply = await replyTo(line.value, hosting)
        if (reply) screen.print(reply)
      }
    }
  })
}
