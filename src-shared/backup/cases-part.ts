import { z } from 'zod'
import { LARGEST_PLAYER_FILE } from '../base/limits'
import { longList, parseWith } from '../base/parse'
import { accept, refuse, type Result } from '../base/result'
import type { CaseArchive } from '../solo/archive/case-archive'
import { filedIds, keyOf, type IndexLine } from '../solo/archive/case-index'
import type { Attempt } from '../solo/attempt'
import { faultIn, someOf, type BackupPart } from '../solo/backup-part'
import type { CaseKind } from '../solo/case-kind'
import { readAttempt } from '../solo/read-record'
import { attemptIdSchema } from '../solo/record'
import { alone, type Store } from '../solo/store'
import { settle } from './same-attempt'

/** Checking a record plays it through, which must not hold up the window or a match. */
const RECORDS_AT_ONCE = 100

/** As it was stored, whichever release stored it. */
interface Saved {
  attempt: string
}

const named = z.object({ attempt: attemptIdSchema })

/** Every attempt's record, with its filing. */
export function casesPart(store: Store, archive: CaseArchive, kinds: readonly CaseKind[]): BackupPart {
  const textOf = (id: string) => store.read(keyOf(id), accept)

  function read(text: string): Result<Attempt> {
    return text.length > LARGEST_PLAYER_FILE
      ? refuse('too-large', 'It is too large.')
      : readAttempt(kinds, text)
  }

  /** Returns whether it brought anything new. */
  function mergeIn(saved: Saved): boolean {
    const id = saved.attempt
    const [held, heldText] = [archive.load(id), textOf(id)]
    const brought = read(JSON.stringify(saved))
    // What is there but cannot be loaded is a newer release's.
    if (!brought.ok || (!held && heldText !== null)) return false
    const { replaces, forkId } = held ? settle(held, brought.value) : { replaces: true, forkId: undefined }
    const forked =
      forkId && mergeIn({ ...(replaces ? (JSON.parse(heldText!) as Saved) : saved), attempt: forkId })
    if (replaces) {
      archive.adopt([{ attempt: id, code: brought.value.record.case }], brought.value.filing.last)
      store.write(keyOf(id), saved)
    }
    return replaces || forked === true
  }

  return {
    field: 'cases',

    async save() {
      const ids = (await archive.all()).map(({ attempt }) => attempt).sort()
      const records: unknown[] = []
      for (const id of ids) {
        const text = textOf(id)
        if (text !== null && records.push(JSON.parse(text)) % (10 * RECORDS_AT_ONCE) === 0)
          await archive.pause()
      }
      return records
    },

    async check(value) {
      const list = parseWith(z.array(z.unknown()), value, 'damaged')
      if (!list.ok) return faultIn('Its list of cases', list)
      const filed = new Set(filedIds(store))
      const news: { saved: Saved; line: IndexLine; last: number }[] = []
      for (const [index, saved] of (list.value as Saved[]).entries()) {
        const text = JSON.stringify(saved)
        if (named.validate(saved) && filed.has(saved.attempt) && textOf(saved.attempt)?.trim() === text)
          continue
        const attempt = read(text)
        if (!attempt.ok) return faultIn(`Its case ${index + 1}`, attempt)
        const { id, record, filing, awaitsVerdict } = attempt.value
        const known = awaitsVerdict ? undefined : { revision: '', filing, summary: attempt.value.summary() }
        news.push({ saved, line: { attempt: id, code: record.case, read: known }, last: filing.last })
        if (news.length % RECORDS_AT_ONCE === 0) await archive.pause()
      }

      const [fresh, known]: [typeof news, typeof news] = [[], []]
      return accept({
        newKeys() {
          if (news.length > 0) archive.mendIndex()
          const taken = new Set(filedIds(store))
          for (const each of news) {
            ;(taken.has(each.saved.attempt) ? known : fresh).push(each)
            taken.add(each.saved.attempt)
          }
          return fresh.map(({ saved }) => [keyOf(saved.attempt), saved])
        },
        finish() {
          const latest = fresh.reduce((latest, { last }) => Math.max(latest, last), 0)
          if (fresh.length > 0)
            alone(store, () =>
              archive.adopt(
                fresh.map(({ line }) => line),
                latest,
              ),
            )
          let changed = fresh.length
          for (const { saved } of known) alone(store, () => (changed += Number(mergeIn(saved))))
          return someOf(changed, 'case')
        },
      })
    },
  }
}

/** The deals that the player first saw in somebody's file. */
export const seenPart = (archive: CaseArchive): BackupPart => ({
  field: 'seen',
  save: () => [...archive.seenCodes()].sort(),
  check(value) {
    const codes = parseWith(longList(z.string().regex(/^WN[\dA-Z-]{1,500}$/)), value, 'damaged')
    if (!codes.ok) return faultIn('Its list of seen deals', codes)
    return accept({
      finish() {
        const seen = archive.seenCodes()
        const unseen = [...new Set(codes.value)].filter((code) => !seen.has(code))
        if (unseen.length > 0) archive.noteSeen(unseen)
        return someOf(unseen.length, 'seen deal')
      },
    })
  },
})
