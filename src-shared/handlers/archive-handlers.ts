import { textIn, type NamedText } from '../base/named-text'
import { accept, DONE, type Result } from '../base/result'
import type { Replies } from '../ipc'
import type { MatchStatistics } from '../lan/records/summary'
import type { Attempt } from '../solo/attempt'
import type { CaseSession } from '../solo/session/case-session'
import type { HandlersOf } from './answer'
import type { Device } from './device'

/** Reading a recorded match takes the rules of every LAN game, which a browser fetches only then. */
const fileReader = () => import('../player-file')

type Opened = Promise<Result<Replies['file:open']>>

export function archiveHandlers(
  session: CaseSession,
  device: Device,
  matchStatistics: () => MatchStatistics,
): HandlersOf<'archive' | 'file' | 'cave'> {
  const { past } = session
  /** The saved case that the player was last asked about. */
  let withheld: Attempt | null = null

  async function receive(attempt: Attempt, confirmed: boolean): Opened {
    const question = await past.receive(attempt, confirmed)
    withheld = question && attempt
    if (question) return accept({ opened: 'nothing yet', question })
    const review = await past.review(attempt.id, 'replay')
    return review.ok ? accept({ opened: 'review', review: review.value }) : review
  }

  async function open(named: Result<NamedText>): Opened {
    if (!named.ok) return named
    const read = (await fileReader()).playerFileIn(named.value)
    if (!read.ok) return read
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
    async 'file:open'(given) {
      if (given === 'anyway') return withheld ? receive(withheld, true) : DONE
      return given ? open(textIn(given)) : DONE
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
