import { startsAsBackup } from '../base/limits'
import { textIn } from '../base/named-text'
import { accept, DONE, type Result } from '../base/result'
import { counted } from '../base/text'
import type { Replies } from '../ipc'
import type { MatchStatistics } from '../lan/records/summary'
import type { GivenFile } from '../solo-ipc'
import type { Attempt } from '../solo/attempt'
import type { CaseSession } from '../solo/session/case-session'
import type { HandlersOf } from './answer'
import type { Backups } from './backup-handlers'
import type { Device } from './device'

/** Reading a recorded match takes the rules of every LAN game, which a browser fetches only then. */
const fileReader = () => import('../player-file')

type Opened = Promise<Result<Replies['file:open']>>

export function archiveHandlers(
  session: CaseSession,
  device: Device,
  matchStatistics: () => MatchStatistics,
  backups: Backups,
): HandlersOf<'archive' | 'file' | 'cave'> {
  const { past } = session
  /** Opens the file that the player was last asked about. */
  let withheld: (() => Opened) | null = null

  async function receive(attempt: Attempt, confirmed: boolean): Opened {
    const question = await past.receive(attempt, confirmed)
    withheld = question && (() => receive(attempt, true))
    if (question) return accept({ opened: 'nothing yet', question })
    const review = await past.review(attempt.id, 'replay')
    return review.ok ? accept({ opened: 'review', review: review.value }) : review
  }

  /** A merge cannot be taken back, and a dropped file may be somebody else's. */
  async function offerToRestore(given: GivenFile): Opened {
    const checked = await backups.check(given)
    if (!checked.ok) return checked
    withheld = async () => {
      withheld = null
      const restored = backups.restore(checked.value)
      return restored.ok ? accept({ opened: 'backup', restored: restored.value }) : restored
    }
    const question = {
      title: 'Restore this backup?',
      text: `It holds ${counted(checked.value.cases, 'case')}. What is not here yet is added to your archive, statistics and stamps.`,
      agree: 'Restore',
      decline: 'Not now',
      harmless: true,
    }
    return accept({ opened: 'nothing yet', question })
  }

  async function open(given: GivenFile): Opened {
    if (startsAsBackup(given.bytes)) return offerToRestore(given)
    const named = textIn(given)
    if (!named.ok) return named
    const { playerFileIn, A_BACKUP } = await fileReader()
    const read = playerFileIn(named.value)
    if (!read.ok) return read.error === A_BACKUP ? offerToRestore(given) : read
    const file = read.value
    switch (file.holds) {
      case 'saved case':
        return receive(file.attempt, false)
      case 'recorded match':
        return accept({ opened: 'match', record: file.record })
      case 'cave':
        return accept({ opened: 'cave', cave: { name: named.value.name, exits: file.exits } })
      case 'written case': {
        const started = await session.start(file.request)
        return started.ok ? accept({ opened: 'case' }) : started
      }
    }
  }

  return {
    'archive:list': ({ search = '', offset, limit }) => past.search(search, offset, limit).then(accept),
    'archive:statistics': async () => accept({ ...(await past.statistics()), ...matchStatistics() }),
    'archive:review': ({ attempt, purpose }) => past.review(attempt, purpose),
    'archive:export'(id) {
      const found = past.find(id)
      return found.ok ? device.saveAs(id, found.value.record) : found
    },
    'archive:share': ({ attempt, address }) => past.share(attempt, address),
    async 'file:open'(given) {
      if (given === 'anyway') return withheld?.() ?? DONE
      return given ? open(given) : DONE
    },
    async 'cave:open'(given) {
      if (!given) return DONE
      const named = textIn(given)
      if (!named.ok) return named
      const file = (await fileReader()).playerFileIn(named.value, 'cave')
      return file.ok ? accept({ name: named.value.name, exits: file.value.exits }) : file
    },
  }
}
