import type { MatchChecks } from '@shared/backup/matches-part'
import { accept } from '@shared/base/result'
import { MATCH_KINDS } from '@shared/games'
import { MATCH_LOG } from '@shared/lan/records/filing'
import { readMatchRecord } from '@shared/lan/records/read-record'
import type { DataFolder } from './data-folder'
import { readLogLine } from './match-log'

export const matchChecksOf = (folder: DataFolder): MatchChecks => ({
  record: (text) => readMatchRecord(text, MATCH_KINDS),
  logLine: readLogLine,
  log: () =>
    folder.readLines<unknown>(MATCH_LOG, (line) => {
      const read = readLogLine(line)
      return read.ok ? accept(JSON.parse(line)) : read
    }),
})
