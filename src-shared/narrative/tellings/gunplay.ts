// Shots, and what comes of a miss.

export const FIRED = [
  'I fired into {flight}.',
  'I put a round down the alley into {flight}.',
  'I aimed at the dark in {flight} and squeezed.',
  'One round, straight into {flight}.',
  'I sent a bullet to make enquiries in {flight}.',
  'The revolver kicked, and the window of {flight} fell in.',
]

export const RICOCHETED = [
  'I banked one off a drainpipe. It went through {flight}.',
  'The round sang off the brickwork, through {flight}.',
  'I fired, and watched the sparks go: {flight}.',
  'I played it like a pool shot. It called at {flight}.',
  'The bullet took the corners better than I do: {flight}.',
  'I picked my girder and fired. The round rang through {flight}.',
]

export const STRAYED = [
  'That was not the route I had given it.',
  'I had asked for an alley that was not there, so it chose its own.',
  'It had ideas of its own about the way.',
]

export const FIRED_BLIND = [
  'I fired for {path}, and the dark swallowed it.',
  'I sent a round off towards {path}. I could only listen.',
  'I aimed for {path} and pulled the trigger. The flash blinded me.',
  'One round, addressed to {path}. No way to see if it got there.',
]

export const MISSED = [
  'It hit nothing that would bleed.',
  'A miss.',
  'I had killed a crate.',
  'Nobody fell.',
  'The echo came back empty-handed.',
  'Some pigeons took it badly. That was all.',
  'It found a wall, and the wall was innocent.',
]

export const STIRRED = [
  'It spooked him. I heard his men drag their man out by the heels: the Wumpus was on the move.',
  'Shouts, a chair going over, a prisoner being marched through the rain. The Wumpus had moved.',
  '"Bring him," said the soft voice. Doors banged. They were moving their business elsewhere.',
  'Feet scrambled. His men hauled their victim off, and the Wumpus moved with them.',
  'The Wumpus dislikes interruptions. I heard the whole party move, the guest of honour still pleading.',
]

export const STAYED = [
  'Somebody growled at his men to stand still. The Wumpus was staying where he was.',
  'No running feet. He had heard gunfire before, and he stayed put.',
  'A low growl, and then nothing. The Wumpus had not moved.',
  'I waited for doors to slam. None did. He was not moving for the likes of me.',
]

export const LAST_ROUND = [
  'One round left. I could feel the other chambers being empty.',
  'That left one. I gave it a talking-to.',
  'I was down to my last round, and it knew it.',
  'One more in the cylinder. After that I would have only my manners.',
]
