import { INTENTS } from '@shared/ipc'
import type { Answerer } from '@shared/base/channel'
import type { MatchRecord } from '@shared/lan/match-record'
import { accept, DONE, refuse, type Result } from '@shared/base/result'
import { SPECIES, type Species } from '@shared/lan/terms'
import { z } from 'zod'
import { answerChecked } from '@shared/handlers/answer'
import type { MatchFeed } from '../handlers/match-feed'
import type { GuestLink } from '../lan/lan-session'

// All that a browser may ask. The host's other handlers are not in reach of this file.

const NOT_ALLOWED = refuse('not-allowed', 'A guest can only play. That is for the host’s own window.')

function finishedRecord(link: GuestLink, id: string): Result<MatchRecord> {
  const record = link.record(id)
  return record
    ? accept(record)
    : refuse('not-over', 'A replay is ready once the result is settled, for your last few matches.')
}

type Table = Record<
  string,
  readonly [z.ZodType, (payload: never) => Result<unknown> | Promise<Result<unknown>>]
>

const answererOf =
  (table: Table): Answerer =>
  async (intent, payload) =>
    Object.hasOwn(table, intent) ? answerChecked(...table[intent]!, payload) : NOT_ALLOWED

const watching = (link: GuestLink, feed: MatchFeed): Table => ({
  'lan:state': [INTENTS['lan:state'], feed.handlers['lan:state']],
  'replay:open': [INTENTS['replay:open'], (id: string) => finishedRecord(link, id)],
})

export const screenAnswerer = (link: GuestLink, feed: MatchFeed): Answerer => answererOf(watching(link, feed))

export const guestAnswerer = (link: GuestLink, feed: MatchFeed): Answerer =>
  answererOf({
    ...watching(link, feed),
    'lan:request': [INTENTS['lan:request'], feed.handlers['lan:request']],
    'lan:line': [INTENTS['lan:line'], feed.handlers['lan:line']],
    'guest:side': [
      z.enum(SPECIES),
      (species: Species) => {
        link.setSpecies(species)
        return DONE
      },
    ],
  })
