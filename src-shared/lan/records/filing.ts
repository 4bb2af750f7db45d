// Where matches are kept in a store.

export const MATCH_FOLDER = 'matches'
export const MATCH_INDEX = 'match-index.jsonl'
export const MATCH_LOG = 'matches.jsonl'

/** It starts with the time, so that names sort by it. */
export const nameOfMatch = ({ id, ended }: { id: string; ended: string }): string =>
  `${Math.max(0, Date.parse(ended)).toString(36).padStart(9, '0')}-${id}.json`

export const idInName = (name: string): string | undefined =>
  /^[0-9a-z]{9}-([0-9a-f]{32})\.json$/.exec(name)?.[1]
