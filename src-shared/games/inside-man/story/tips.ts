import { Dice } from '../../../base/random'
import type { Course } from '../course'
import type { Seat } from '../terms'
import type { ToldTip } from '../view'
import { claimsFor } from './claims'

/** A full table is offered 72 in a match, and none comes twice. */
const SOURCES = [
  'My barber says',
  'My mother, who is never wrong, says',
  'My ex-wife’s lawyer says',
  'My bookie gives three to one',
  'A nun with a racing form says',
  'His tailor, weeping, says',
  'His dentist, from hospital, says',
  'My landlady heard through the wall',
  'A man in a very small hat says',
  'The milkman swears',
  'A parrot keeps telling me',
  'My bad knee says',
  'The tea leaves say',
  'A cabbie charged me a dollar to hear',
  'The coroner bet me lunch',
  'A drunk I respect says',
  'The mayor’s manicurist says',
  'A hat-check girl wrote on my cuff that',
  'My priest let slip that',
  'A pickpocket left me a note that',
  'The shoeshine boy whispered that',
  'A trombonist who owes me says',
  'His butcher, who is tired, says',
  'His piano teacher says',
  'The night nurse says',
  'A fortune cookie was oddly sure',
  'My brother-in-law, sober, says',
  'The man under my car says',
  'Two pigeons and a deacon agree',
  'A voice in the dumbwaiter says',
  'The widow Malone winked that',
  'A mime gave me to understand',
  'The ventriloquist’s dummy says',
  'My horoscope says to dress warm, and',
  'The switchboard girl overheard that',
  'A sailor had it tattooed that',
  'The judge talks in his sleep. He says',
  'His chauffeur complains that',
  'A wrong number told me',
  'The soup at Lefty’s spelled out that',
  'My dog won’t say why, but',
  'A retired safecracker says',
  'The elevator boy told me going up that',
  'A twin, I forget which, says',
  'His florist, who does the wreaths, says',
  'The organist played me a hint that',
  'A man selling one shoe says',
  'The librarian hissed that',
  'My dentist had both hands in, and said',
  'A boxer came round long enough to say',
  'The undertaker is hoping',
  'His accountant’s other ledger says',
  'A brick through my window says',
  'The laundry found a note that says',
  'A lady with no alibi says',
  'The ice man says, and he gets around,',
  'My niece, who is six, says',
  'A seance last Tuesday established',
  'The rat catcher has it from a rat',
  'A waiter added it to my bill:',
  'The bishop’s bootlegger says',
  'A man I was dangling says',
  'The crossword, nine down, says',
  'His aunt told the whole tram that',
  'My insurance man is worried that',
  'A card sharp drew me a map, and',
  'The lighthouse blinked that',
  'A dying man took an hour to say',
  'The pawnbroker threw in for free that',
  'My last honest cousin says',
  'A tap dancer rapped out that',
  'The plumber has it from the pipes that',
  'A juror he hasn’t paid says',
  'The cigarette girl coughed that',
  'His own Christmas card says',
  'A stool pigeon’s understudy says',
  'The weatherman says rain, and that',
  'A man in my closet says',
  'The bearded lady says',
  'My old sergeant growled that',
  'A bellhop with his hand out says',
  'The dog track announcer says',
  'A matchbook in my gravy says',
  'His tango partner, limping, says',
]

/** By seat, the three things that it may say tonight. `seed` is the secret one, so that a wording cannot be traced to its button. */
export function wordingsOf(seed: string, course: Course, night: number): ToldTip[][] {
  const sources = Dice.from(`sources ${seed}`).shuffled(SOURCES)
  const dice = Dice.from(`claims ${seed} ${night}`)
  const { rooms } = course.deal.nights[night]!
  return Array.from({ length: course.seats }, (_, seat: Seat) => {
    const offered = course.tipsOnOffer(night, seat)
    const claims = new Map([...new Set(offered)].map((tip) => [tip, claimsFor(dice, rooms, tip)]))
    return offered.map((tip, choice) => ({
      rooms: tip,
      text: `${sources[3 * (night * course.seats + seat) + choice]} he’s ${claims.get(tip)![choice]}.`,
    }))
  })
}
