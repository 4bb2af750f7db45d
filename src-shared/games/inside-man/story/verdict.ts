import { counted, listOf } from '../../../base/text'
import type { Tellings } from '../../../words/deck'
import { POINTS_TO_WIN } from '../numbers'
import { foundHim } from '../rules'
import type { Seat } from '../terms'
import type { Ending, Lie, NightReport } from '../view'
import { wrongNights } from './argument'
import { namesOf, pastOf, ruledOut, tell, type Cast } from './cast'

const CAUGHT = [
  '{named} denies it, from inside a new fur coat.',
  '{named} asks for a lawyer. Four come out of the cupboard.',
  '{named} is turned upside down, and pays off the precinct’s mortgage.',
  '{named} says the yacht was a raffle prize.',
  '{named} hands over the badge. It has been gold-plated.',
  '{named} runs for it, but the money is too heavy.',
  '{named} had put the bribes on the tax return.',
  '{named} is led away, by a chauffeur.',
  '{named} swears innocence, on a monogrammed Bible.',
  '{named} offers everybody ten dollars to forget it.',
  '{named} calls it a slander, and the butler agrees.',
  '{named} is allowed one call. The Wumpus lets it ring.',
]

const FRAMED = [
  '{named} is searched, and found to own eleven cents.',
  '{named} is innocent, and will bring it up every Christmas.',
  '{named} couldn’t be bought. Nobody had offered.',
  '{named} gets ten years, and a nice card from the real one.',
  '{named} was honest. It was an easy mistake to make.',
  '{named} confesses, to be helpful.',
  '{named} turns out just to have that kind of face.',
  '{named} is cleared, a week after the hanging.',
  '{named} had only ever stolen pencils.',
  '{named} is taken away, still holding everybody’s coffee.',
  '{named} has holes in both shoes. It should have been a clue.',
  '{named} was sweating because of the radiator.',
]

const HUNG = [
  'The squad can’t agree, and arrests the hat stand.',
  'Everybody points at somebody. It makes a nice photograph.',
  'The matter goes to a committee, and is never seen again.',
  'Nobody is named. The cat is suspended with pay.',
  'The squad agrees only that it was somebody.',
  'The inquiry finds that there has been an inquiry.',
  'The handcuffs go back in the drawer, with the sandwiches.',
  'A split vote. The janitor is asked not to leave town.',
]

const CLOSINGS: Record<Ending['side'], Tellings> = {
  squad: [
    'The Wumpus gets forty years, and eats the first judge who says so.',
    'Colour comes back to Yobtown. The mayor turns out to be orange.',
    'The Wumpus goes up the river. The river rises a foot.',
    'The squad gets a medal, to share.',
    'They build the jail around him. It saves moving him.',
    'Three judges go into mourning, and one into Mexico.',
    'The rain stops. People come out to look at the sky, and are robbed.',
    'The commissioner takes the credit, and gives a receipt.',
    'The Wumpus thanks the jury, and asks for their addresses.',
    'The precinct is given a vase.',
    'His tailor closes, and the town has cloth again.',
    'Crime falls by half. The other half is promoted.',
  ],
  bought: [
    'The Wumpus is named Citizen of the Year, again.',
    'The squad is moved to traffic. There is no traffic.',
    'The Wumpus buys the precinct, and keeps it as a pantry.',
    'The file is closed, and used to level a table.',
    'The Wumpus sends the squad a ham. Nobody asks whose.',
    'A street is named after him. He takes it home.',
    'It goes on raining. He has the umbrella concession.',
    'The Wumpus runs for mayor, unopposed by anyone living.',
    'The squad is billed for the doors.',
    'The Wumpus gives the toast at the policemen’s ball.',
    'The evidence is returned to him, pressed.',
    'His memoirs thank the squad by name.',
  ],
}

type Career = 'caught' | 'free' | 'framed' | 'misinformed' | 'clean'

const CAREERS: Record<Career, { title: string; deaths: Tellings }> = {
  caught: {
    title: 'Inside man',
    deaths: [
      'Inside, at last.',
      'In prison, of the wine list.',
      'Of a file, in a cake.',
      'While tunnelling, into the next cell.',
      'In custody, of a draught from an open cheque.',
      'After a long sentence, with no full stop.',
      'Of shame, eventually.',
      'On the rock pile, supervising.',
      'Of a fall from the payroll.',
      'Behind bars, having owned several.',
      'The day before parole, of the catering.',
      'While naming names, at the letter W.',
    ],
  },
  free: {
    title: 'Inside man',
    deaths: [
      'At ninety-eight, on a yacht.',
      'Under a mattress that had got too full.',
      'Of gout, on a constable’s pay.',
      'Peacefully, as Commissioner.',
      'Laughing, on the way to the bank.',
      'Of a surfeit of envelopes.',
      'In the smaller of the two swimming pools.',
      'During a lecture on police ethics, while giving it.',
      'Struck by a champagne cork, abroad.',
      'Of old age, bought wholesale.',
      'At the unveiling of the statue, under it.',
      'At dinner with an old employer, as the second course.',
    ],
  },
  framed: {
    title: 'Scapegoat',
    deaths: [
      'Still saying “I told you so”.',
      'Of other people’s certainty.',
      'Halfway through a letter to the governor.',
      'Of a shifty look, present from birth.',
      'Pardoned, under the wrong name.',
      'By a show of hands.',
      'Of innocence, untreated.',
      'Waiting for an apology.',
      'In the wrong cell, for the wrong thing.',
      'Among friends, which was the trouble.',
      'Of a grudge, lovingly kept.',
      'Explaining it one more time.',
    ],
  },
  misinformed: {
    title: 'Detective',
    deaths: [
      'Acting on a tip that the ice would hold.',
      'On being assured that it wasn’t loaded.',
      'Of mushrooms, vouched for by a source.',
      'Told that the dog was friendly.',
      'Reliably informed that there was a lift.',
      'At the wrong address.',
      'On good authority that the train didn’t run Sundays.',
      'Of a shortcut, recommended by a barber.',
      'Having heard that the Wumpus had eaten.',
      'Advised that it was the red wire.',
      'Of a sure thing.',
      'In the shallow end, according to an informant.',
      'Believing the label.',
      'After being told that the bridge was finished.',
      'Tipped off, a roof.',
      'Assured that the tide was going out.',
      'Of oysters, said to be this year’s.',
      'On hearing that the bull was a cow.',
      'Told that it was only a model.',
      'Of a cure, from a man who knew a man.',
      'Informed that the safe was already falling elsewhere.',
      'Having it from the pilot that there was plenty of fuel.',
      'Told to stand just there.',
      'On a rumour that the lion was stuffed.',
      'Advised that the gas was off, by candlelight.',
      'Given to understand that it was a costume.',
      'Of directions.',
      'Told that the other fellow was bluffing.',
      'Promised that it would only sting.',
      'On the word of a parachute salesman.',
    ],
  },
  clean: {
    title: 'Detective',
    deaths: [
      'Of honesty, after a long illness.',
      'At the desk. It was noticed in spring.',
      'Of precinct coffee.',
      'Right all along, and unbearable.',
      'Under a collapse of paperwork.',
      'On a stakeout that had been called off in March.',
      'Of wet socks.',
      'Poor, and on time.',
      'Of surprise, on being thanked.',
      'Queueing to hand in a found dime.',
      'Of a doughnut, in the line of duty.',
      'While filling in the form for it.',
      'Of a clear conscience, rare in these parts.',
      'Following a suspect, off a pier.',
      'In a raincoat, of natural causes. An inquiry is promised.',
      'Quietly, so as not to blow the cover.',
      'Of standing in doorways.',
      'Waiting for backup.',
      'Of a staple.',
      'On the last day before retirement, naturally.',
      'Holding the ladder for somebody else.',
      'Of a cold, caught red-handed.',
      'Looking both ways, for too long.',
      'Under a filing cabinet, at M.',
      'Of the stairs at headquarters.',
      'Having kept every receipt.',
      'In triplicate.',
      'Of a well-earned rest.',
      'While reading a man his rights, in full.',
      'Of thirty years of other people’s cigars.',
    ],
  },
}

const LAST_WORDS: Record<'bought' | 'honest', Tellings> = {
  bought: [
    'The wreath is signed “W.”',
    'No flowers; cash.',
    'Survived by a numbered account.',
    'The coffin has a false bottom.',
    'Will be missed, by the auditors, narrowly.',
    'Leaves two sets of books.',
    'The mourners have been paid.',
    'The headstone denies everything.',
    'Buried with full honours, somebody else’s.',
    'The palm will lie in state, greased.',
    'Loyal to all who asked.',
    'Saint Peter has been approached.',
    'The will is in small, unmarked bills.',
    'The hearse was seen to take a detour.',
    'Is believed to have taken it along.',
    'Two judges wept, as arranged.',
    'The ashes are in Switzerland.',
    'The grave has a second exit.',
    'The choir has been told what it saw.',
    'Remembered fondly, at so much a head.',
  ],
  honest: [
    'Leaves half a sandwich.',
    'The pencil goes back to Stores.',
    'Survived by a fern.',
    'The overtime is disputed.',
    'The badge was found to be chocolate.',
    'Mourners are asked to bring a chair.',
    'Leaves an informant, barely used.',
    'The hat will continue.',
    'A minute’s silence was cut to twenty seconds.',
    'The locker has been aired.',
    'Suspected everybody, and was fond of some.',
    'The parking space is much admired.',
    'The pension is delighted.',
    'Leaves a theory.',
    'The collection raised a button.',
    'Is still on Thursday’s rota.',
    'The cat has been told.',
    'Never solved the crossword either.',
    'Spelled wrong on the stone.',
    'The umbrella was borrowed, and is wanted back.',
    'Once nearly met the mayor.',
    'The flask is to be buried separately.',
    'A bench has been named, and stolen.',
    'Replaced by a sign.',
    'The whistle goes to a nephew.',
    'Owed nobody, and was owed by all.',
    'The notebook turns out to be drawings.',
    'The desk has been let.',
    'The band knew only polkas.',
    'Leaves a stakeout running.',
    'The shoes have been returned to the beat.',
    'Was once right about a horse.',
    'The flag was lowered, and sold.',
    'The mug has been claimed.',
    'Three pickpockets carried the coffin, and its handles.',
    'The commissioner sent somebody’s condolences.',
    'Leaves a drawer that nobody can open.',
    'Will be docked for the afternoon.',
    'The raincoat is standing by itself.',
    'The wake has been raided.',
    'The eulogy was taken down, and may be used.',
    'Is helping the worms with their inquiries.',
    'Never got the window seat.',
    'The handcuffs are still on somebody.',
    'Donations to the radiator fund.',
    'The salute winged a verger.',
    'Leaves nine unsolved lunches.',
    'The gold watch is being sent back.',
    'Was thought to be on holiday.',
    'The plot is a double. Inquiries continue.',
  ],
}

/** What the naming is for when the raids alone have settled the match, and the titles that it earns in the obituaries. */
interface Honour {
  stamp: string
  text: string
  honest?: string
  bought?: string
}

const HONOURS = {
  sweep: {
    stamp: 'Clean sweep',
    text: 'A clean sweep: the squad all make captain.',
    honest: 'Captain',
  },
  escape: {
    stamp: 'Case closed',
    text: 'But no clean sweep: the bought get away with it.',
    bought: 'Got away with it',
  },
  fight: {
    stamp: 'Went down fighting',
    text: 'But the squad goes down fighting.',
    honest: 'Went down fighting',
  },
  rout: {
    stamp: 'A rout',
    text: 'A rout: the squad never laid a glove on anybody.',
    honest: 'Demoted after the rout',
  },
} satisfies Record<string, Honour>

const pointsShort = (nights: readonly NightReport[]) => POINTS_TO_WIN - nights.filter(foundHim).length

function honourOf(nights: readonly NightReport[], caught: boolean): Honour | null {
  const short = pointsShort(nights)
  if (short === 1) return null
  if (short === 0) return caught ? HONOURS.sweep : HONOURS.escape
  return caught ? HONOURS.fight : HONOURS.rout
}

/** What hangs on the naming. */
export function stakesOf(nights: readonly NightReport[]): string {
  const short = pointsShort(nights)
  if (short === 1) return 'It all hangs on the right name. Agree on one: a tie names nobody.'
  return short === 0
    ? 'Name the bought for a clean sweep, or they get away with it.'
    : 'The case is lost. Name who sold it, and go down fighting.'
}

interface VerdictStory {
  /** "The squad names Ann." */
  naming: string
  /** "Ann was bought." */
  unmasking: string
  aside: string
  /** "The squad wins". */
  headline: string
  score: string
  /** Empty if the naming decided the match. */
  honour: string
  /** Across the last picture. */
  stamp: string
  closing: string
}

export function verdictStoryOf(cast: Cast, nights: readonly NightReport[], ending: Ending): VerdictStory {
  const { named, caught, bought, side, points } = ending
  const name = named === null ? '' : cast.names[named]!
  const raids = nights.filter(foundHim).length
  const scored = listOf([
    ...(raids > 0 ? [counted(raids, 'good raid')] : []),
    ...(caught ? ['the right name'] : []),
  ])
  const total = counted(points, 'point')
  const standing = side === 'squad' ? total : `The squad has ${total} of the ${POINTS_TO_WIN} needed`
  return {
    naming: named === null ? 'The squad names nobody.' : `The squad names ${name}.`,
    unmasking: `${namesOf(cast, bought)} ${bought.length > 1 ? 'were' : 'was'} bought.`,
    aside: tell(cast, named === null ? HUNG : caught ? CAUGHT : FRAMED, [0, 1], { named: name }),
    headline:
      side === 'squad'
        ? 'The squad wins'
        : `${listOf([...bought.map((seat) => cast.names[seat]!), 'the Wumpus'])} win`,
    score: `${standing}${scored && `, for ${scored}`}.`,
    honour: honourOf(nights, caught)?.text ?? '',
    stamp: honourOf(nights, caught)?.stamp ?? (side === 'squad' ? 'Case closed' : 'Wumped'),
    closing: tell(cast, CLOSINGS[side], [0, 1]),
  }
}

/** A night's lies, for a screen that shows the real tips beside it. */
export function liesOn(cast: Cast, report: NightReport, night: number, lies: readonly Lie[]) {
  const seats = lies.filter((lie) => lie.night === night).map(({ seat }) => seat)
  const outcome = foundHim(report)
    ? 'It didn’t work.'
    : report.raided
      ? `The squad went to ${report.raided}.`
      : 'The squad stayed in.'
  return {
    seats,
    headline: `Night ${night + 1}: ${namesOf(cast, seats)} lied.`,
    text: `Knowing full well that he was in ${report.wumpus}. ${outcome}`,
  }
}

export function lieText(cast: Cast, nights: readonly NightReport[], { night, seat, truth }: Lie): string {
  const report = nights[night]!
  const outcome = foundHim(report) ? 'It didn’t work.' : 'It worked.'
  const real = ruledOut(report.rooms, truth).toLowerCase()
  return `Night ${night + 1}: ${cast.names[seat]} ruled out ${report.wumpus}, knowing he was there. The real tip was “${real}”. ${outcome}`
}

/** By seat, what follows each name in the column. */
export function obituariesOf(
  cast: Cast,
  nights: readonly NightReport[],
  { bought, named, caught }: Ending,
): string[] {
  const honour = honourOf(nights, caught)
  const careerOf = (seat: Seat): Career => {
    if (bought.includes(seat)) return seat === named ? 'caught' : 'free'
    return seat === named
      ? 'framed'
      : wrongNights(nights.map(pastOf), seat).length > 0
        ? 'misinformed'
        : 'clean'
  }
  const careers = cast.names.map((_, seat) => careerOf(seat))
  return careers.map((career, seat) => {
    const isBought = bought.includes(seat)
    const side = [...careers.keys()].filter((other) => bought.includes(other) === isBought)
    const alike = side.filter((other) => careers[other] === career)
    const deaths = isBought || career === 'framed' ? alike.length : side.length
    const death = tell(cast, CAREERS[career].deaths, [alike.indexOf(seat), deaths])
    const last = tell(cast, LAST_WORDS[isBought ? 'bought' : 'honest'], [side.indexOf(seat), side.length])
    const earned = isBought ? honour?.bought : career === 'framed' ? undefined : honour?.honest
    return `${earned ?? CAREERS[career].title}. ${death} ${last}`
  })
}
