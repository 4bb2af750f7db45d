import { searchMatches } from '@shared/lan/records/search'
import { accept, refuse } from '@shared/base/result'
import type { MatchRecords } from '../storage/match-records'
import type { HandlersOf } from '@shared/handlers/answer'
import type { Desktop } from './desktop'

export function replayHandlers(records: MatchRecords, desktop: Desktop): HandlersOf<'replay'> {
  function find(id: string) {
    const record = records.load(id)
    return record ? accept(record) : refuse('no-such-match', 'That match is not in the archive.')
  }
  return {
    'replay:list': ({ search, offset, limit }) =>
      accept(searchMatches(records.cards(), search, offset, limit)),
    'replay:open': find,
    'replay:export'(id) {
      const found = find(id)
      return found.ok ? desktop.saveAs(`match-${id.slice(0, 8)}`, found.value) : found
    },
  }
}
