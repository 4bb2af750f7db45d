import type { Comment } from './source'

// To YAML a # starts a comment. To a writer it may also mean "number", and then the comment is part of the case.

const STARTS_WITH_ROOM = /^\s*(rooms?\s*)?#?[1-9]/i
const ONLY_ROOMS = /^\d([\d\s#,;&/|>.–—→-]|and|to)*$/i
const STARTS_WITH_LABEL = /^\s*(\p{L}{0,3}-?\d+\p{L}?|\p{Lu})(?![\p{L}\d'’])(?<!^ [AI])/u
const ENDS_SENTENCE = /[.!?…]["'”’)]*$/
const LEFT_HANGING = /(,|\b(the|an?|of|at|my|his|her|their|your|and|or))$/
const GOES_ON = /^\s*(for|and|or|of|in|on|at|is|was)\b/

/** `vans: #14`, `loud: 4, #8` and `loud: 4 #8`, but not `vans: 14 # by the dock`. */
export function hidesRooms({ before, text }: Comment, isBlank: boolean): boolean {
  const written = before.trimEnd()
  if (written === '' || /[\]}]$/.test(written)) return false
  const awaitsRoom = isBlank || (/([,;&>→-]|\band|\bto)$/.test(written) && /:/.test(written))
  return ONLY_ROOMS.test(text) || (awaitsRoom && STARTS_WITH_ROOM.test(text))
}

/** `Crate # 9 was empty`, `In locker #B12` and `Dial # for help`, but not `He left. # say why`. */
export function cutsText({ before, text }: Comment, kept: string, isOnItsLine: boolean): boolean {
  const isTight = /^\S/.test(text)
  if (isTight && STARTS_WITH_LABEL.test(text)) return true
  if (kept === '') return isTight && ENDS_SENTENCE.test(text)
  const isSetOff = /\s\s$|\t$/.test(before)
  if (isSetOff && !isTight) return false
  if (ENDS_SENTENCE.test(kept)) return STARTS_WITH_LABEL.test(text) && ENDS_SENTENCE.test(text)
  if (STARTS_WITH_LABEL.test(text) || LEFT_HANGING.test(kept)) return true
  return !isSetOff && (isOnItsLine || GOES_ON.test(text))
}
