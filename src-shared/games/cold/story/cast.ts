// The people of dealt cases. `{}` stands for what they have to say, as a sentence with no full stop.

export const SURNAMES =
  'Abbot Bascombe Brandt Cobb Corrigan Delacroix Dunphy Eckert Fallon Finch Gagliano Greel Hatch Ibarra Jessup Kasprzak Keel Lomax Lund Marsh Moreau Nakamura Nyquist Odom Okafor Pell Petrakis Quill Rafferty Rusk Sayle Sobel Tandy Thorne Umber Vance Voss Wick Winslow Yardley Zabel Mulvey Crake Ostrow Penhale Tibbs Gault Hanratty'.split(
    ' ',
  )

export interface Character {
  firstNames: string[]
  trade: string
  sayings: string[]
}

const character = (firstNames: string, trade: string, ...sayings: string[]): Character => ({
  firstNames: firstNames.split(' '),
  trade,
  sayings,
})

export const CHARACTERS: Character[] = [
  character(
    'Amos Eli Walt',
    'night watchman',
    'Thirty years I’ve carried this lamp. {}.',
    '{}. It’s in my book, if you can read my hand.',
    'I was only resting my eyes. {}.',
  ),
  character(
    'Dolly Mae Trixie',
    'hat-check girl',
    'Men talk while they wait for their hats. {}.',
    '{}, sugar. No ticket needed.',
    '{}. That’s a sad hat, by the way.',
  ),
  character(
    'Pip Sonny Midge',
    'newsboy',
    'Extra, extra! {}!',
    '{}. That’ll be a nickel, mister.',
    'It won’t make the morning edition. {}.',
  ),
  character(
    'Ezra Bruno Hal',
    'rat catcher',
    'Rats know, and I know rats. {}.',
    '{}. Mind the sack, it bites.',
    'I see this town from the knees down. {}.',
  ),
  character(
    'Vera Lorna Billie',
    'torch singer',
    '{}. I could sing it, but it wouldn’t get any sweeter.',
    'Light this for me. {}.',
    '{}, and nobody ever loved me.',
  ),
  character(
    'Otto Lou Manny',
    'cab driver',
    '{}. Meter’s running.',
    'I’m off duty, so this is free. {}.',
    'Had a fare who couldn’t stop talking. {}.',
  ),
  character(
    'Agnes Bridget Ruth',
    'mission cook',
    '{}. Now eat something.',
    'They tell me things over the soup. {}.',
    '{}, and may you come out of it in one piece.',
  ),
  character(
    'Sid Benny Ace',
    'bookmaker',
    '{}. I wouldn’t take your money on it.',
    'Here’s the only sure thing I ever sold. {}.',
    '{}. I have you at nine to two, since you ask.',
  ),
  character(
    'Edna Hazel Opal',
    'switchboard operator',
    'I never listen in. {}.',
    '{}. Please hold.',
    'The line was bad, but I got this much. {}.',
  ),
  character(
    'Gus Anton Dov',
    'lamplighter',
    'You see a lot from a ladder. {}.',
    '{}. I’d light your way, but they don’t pay me past midnight.',
    '{}. I noticed at dusk.',
  ),
  character(
    'Zora Ilsa Nadia',
    'fortune teller',
    'The cards say nothing. The window says plenty. {}.',
    '{}. That one I didn’t need the ball for.',
    'You will meet a large stranger. Also: {l}.',
  ),
  character(
    'Cyril Leland Hugh',
    'insurance adjuster',
    '{}. The company accepts no liability.',
    'Without prejudice: {l}.',
    '{}. I have it in triplicate.',
  ),
  character(
    'Kit Fingers Nell',
    'pickpocket',
    '{}. And here’s your watch back.',
    'I came by this honestly, for once. {}.',
    '{}. It was on a note in somebody’s coat.',
  ),
  character(
    'Tiny Mick Rocco',
    'docker',
    '{}. I don’t say things twice.',
    'I’ve hauled crates all over this quarter. {}.',
    '{}. Now move, this is heavy.',
  ),
  character(
    'Ida Bess Marta',
    'charwoman',
    '{}. And wipe your feet.',
    'Nobody minds what they say in front of a mop. {}.',
    '{}, not that anyone asks me.',
  ),
  character(
    'Doc Emil Silas',
    'struck-off surgeon',
    '{}. You may want a second opinion. You won’t get one.',
    'My hands shake. My memory doesn’t. {}.',
    '{}. Try not to need me later.',
  ),
  character(
    'Noor Jo Tess',
    'pigeon keeper',
    'It all looks very small from the roof. {}.',
    '{}. It came in on the six o’clock bird.',
    'Hush, you’ll wake them. {}.',
  ),
  character(
    'Milo Abe Theo',
    'piano tuner',
    'I go by ear, and I’m never flat. {}.',
    '{}. The whole quarter is a half-step off tonight.',
    'Listen. There. {}.',
  ),
]

/** Bought or honest, they all sound alike. */
export const COP_RANKS = ['Officer', 'Sergeant', 'Constable']
export const COP_SAYINGS = [
  '{}. You have my word as an officer.',
  'Off the record, Detective: {l}.',
  '{}. It’s all in my report.',
  'I checked it myself, not an hour ago. {}.',
  '{}. Would I lie to you?',
  'Some of the boys are on the take, so get it from me. {}.',
  '{}. Now move along.',
  'One badge to another: {l}.',
]
