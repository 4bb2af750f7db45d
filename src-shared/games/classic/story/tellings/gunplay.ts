// Shots, and what comes of a miss.

export const FIRED = [
  'I rested my wrist on {cover} and fired into {flight}.',
  'I put a round out of {place} and down the alley into {flight}.',
  'I stepped out from {cover}, aimed at the dark in {flight} and squeezed.',
  'I hoped that {victim} had his head down, and fired into {flight}.',
  'From {place} I sent a bullet to make enquiries in {flight}.',
  'The revolver kicked, and the [window|skylight|fanlight] of {flight} fell in.',
]

export const RICOCHETED = [
  'I banked one off {cover}, and it went through {flight}.',
  'The round sang out of {place} and through {flight}.',
  'I fired from behind {cover}, and watched the sparks go: {flight}.',
  'I played it like a pool shot, off a [drainpipe|lamp post|fire escape|girder], and it called at {flight}.',
  'The bullet left {place} and took the corners better than I do: {flight}.',
  'I hoped that {victim} had his head down, and rang one through {flight}.',
]

export const STRAYED = [
  'That was not the route that I had [given it|in mind].',
  'I had asked for an alley that was not there, so it [chose|found] its own.',
  'It had [ideas|a map] of its own.',
]

export const FIRED_BLIND = [
  'I fired for {path}, and the dark outside {place} swallowed it.',
  'I sent a round off towards {path}, and listened from behind {cover}.',
  'I aimed for {path}, and the flash showed me nothing but {cover}.',
  'One round left {place}, addressed to {path}.',
]

export const MISSED = [
  'It hit nothing that would [bleed|be missed|press charges].',
  'I had killed a [crate|bucket|calendar|fire extinguisher].',
  'Nobody fell, and {victim} was no better off.',
  'The echo came back to {place} empty-handed.',
  'Some [pigeons|gulls|rats] took it badly, and that was all.',
  'It found a [wall|door|drainpipe], which was innocent.',
]

export const STIRRED = [
  'I heard {victim} dragged out by the heels: the Wumpus was on the move.',
  'A chair went over, and the Wumpus moved, marching {victim} ahead of him.',
  '"Bring Mr {victim}," said the soft voice, and they moved their business elsewhere.',
  'His men hauled {victim} off, and the Wumpus moved with them.',
  'The Wumpus dislikes interruptions, and I heard the whole party move, with {victim} still {plea}.',
]

export const STAYED = [
  'Somebody told {victim} not to get his hopes up: the Wumpus was staying where he was.',
  'The Wumpus had heard gunfire before, and he and {victim} stayed put.',
  'The Wumpus did not move, except to apologise to {victim} for the noise.',
  'I waited by {cover} for doors to slam, but he was not moving for the likes of me.',
]

export const LAST_ROUND = [
  'One round left, between me and {victim}.',
  'That left one, and I gave it a talking-to behind {cover}.',
  'I was down to my last round, and {victim} with me.',
  'I had brought five rounds to {firstPlace}, and now I had one.',
]
