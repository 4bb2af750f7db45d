import { accept, DONE, type Result } from '@shared/base/result'
import type { Replies } from '@shared/ipc'
import { matchStatisticsOf } from '@shared/lan/records/summary'
import type { Attempt } from '@shared/solo/attempt'
import type { CaseSession } from '@shared/solo/session/case-session'
import { openPlayerFile, playerFileIn } from '../solo/open-file'
import type { DataFolder } from '../storage/data-folder'
import { loggedMatches } from '../storage/match-log'
import { openText, shownName, textIn, type NamedText } from '../storage/player-files'
import type { HandlersOf } from './answer'
import type { Desktop } from './desktop'
import { MATCH_KINDS } from '@shared/games'

type Opened = Promise<Result<Replies['file:open']>>

export function archiveHandlers(
  session: CaseSession,
  folder: DataFolder,
  desktop: Desktop,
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
    const read = playerFileIn(named.value)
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
    'archive:statistics': async () =>
      accept({ ...(await past.statistics()), ...matchStatisticsOf(loggedMatches(folder), MATCH_KINDS) }),
    'archive:review': ({ attempt, purpose }) => past.review(attempt, purpose),
    'archive:export'(id) {
      const found = past.find(id)
      return found.ok ? desktop.saveAs(id, found.value.record) : found
    },
    async 'file:open'(given) {
      if (given === 'anyway') return withheld ? receive(withheld, true) : DONE
      if (given) return open(textIn(given.name, given.bytes))
      const path = await desktop.chooseFile('any')
      return path ? open(await openText(path)) : DONE
    },
    async 'cave:open'() {
      const path = await desktop.chooseFile('cave')
      if (!path) return DONE
      const file = await openPlayerFile(path, 'cave')
      return file.ok ? accept({ name: shownName(path), exits: file.value.exits }) : file
    },
  }
}
