import { NIGHTS } from '../numbers'
import { foundHim, mostChosen, wrongTellers } from '../rules'
import type { NightReport } from '../view'
import { namesOf, pastOf, tell, type Cast } from './cast'

const APPROACHES = [
  '{lead} kicks in the door of {room}. It was open.',
  'Six cars pull up at {room}. Five of them stop.',
  '{lead} knocks at {room}, and says it’s the plumber.',
  'The squad creeps up on {room} with the siren on.',
  '{lead} reads the warrant to the door of {room}.',
  'The squad surrounds {room}, on three sides.',
  '{lead} goes into {room} by the skylight, not on purpose.',
  'The battering ram arrives at {room} by taxi.',
  '{lead} counts to three outside {room}, at the second try.',
  'The squad enters {room} disguised as a wedding.',
  '{lead} leads the way into {room}, from the back.',
  'Twelve flat feet tiptoe up to {room}.',
  '{lead} shoots the lock off {room}. It takes the whole box.',
  'The squad is delivered to {room} in a piano crate.',
  '{lead} tries the key under the mat at {room}.',
  'The police dog is carried into {room}.',
  '{lead} shouts through the bullhorn at {room}, then turns it round.',
  'The squad tunnels into {room}, by way of a bakery.',
  '{lead} draws the short straw, and the door of {room}.',
  'The photographers reach {room} first, and hold the door.',
  '{lead} rings the bell at {room}, and stands behind a rookie.',
  'Watches are synchronised outside {room}. Nobody has one.',
  'The squad goes into {room} as carol singers.',
  '{lead} throws tear gas at {room}, into the wind.',
  'The squad waits outside {room} for the rain to stop, then gives up and goes in.',
  '{lead} picks the lock of {room}, and is shown the handle.',
  'The squad takes the tram to {room}, and asks for a receipt.',
  '{lead} slides a warrant under the door of {room}. It is slid back.',
  'A hedge approaches {room}, coughing.',
  '{lead} backs the wagon through the wall of {room}.',
]

const FINDS = [
  'He’s in the bath. He leaves with it.',
  'He’s at dinner. The dinner thanks you.',
  'He’s behind a hat stand, mostly.',
  'He offers everybody a chair, and posts bail from his sock.',
  'He’s counting money, and asks you to wait till he’s done.',
  'He says he’s his own sister. It nearly works.',
  'He’s asleep on the evidence.',
  'He’s under a dust sheet, being a sofa.',
  'He’s having his portrait done. It goes on the poster.',
  'He’s halfway out of the window, and has been since Tuesday.',
  'He’s teaching a judge to fetch.',
  'He’s in a false moustache, over the real one.',
  'He holds out his wrists. The cuffs go on one finger.',
  'He’s icing a cake for the commissioner.',
  'He’s writing his alibi, and asks how to spell “elsewhere”.',
  'He’s winning at cards against three frightened men.',
  'He’s on the phone, reporting a prowler.',
  'He’s in curlers. Nobody will speak of it.',
  'He answers the door himself. The butler was lunch.',
  'He’s being measured for a jury.',
  'He’s standing very still, with a lampshade on.',
  'He asks who sent you, and writes it down.',
  'He’s rehearsing his surprise.',
  'He’s dictating tomorrow’s front page.',
  'He’s stuck in the secret passage.',
  'He’s watering a fern, and asks you to mind the mayor.',
  'He’s in a crate marked “Not the Wumpus”.',
  'He looks at his watch, and says you’re late.',
  'He’s doing his taxes, for a joke.',
  'He comes quietly. The floor does not.',
]

const BLANKS = [
  'Four hundred tubas, and no Wumpus.',
  'A christening. The squad is asked to be godfather.',
  'One moth. It is released without charge.',
  'The vice squad, raiding it from the other side.',
  'A warm chair, and a mint on it.',
  'The commissioner, who was never here.',
  'Nuns. They want the door paid for.',
  'A note: “Sorry to miss you. W.”',
  'A mirror. Two officers surrender.',
  'Nine tons of herring, all with alibis.',
  'A night class in burglary. It takes notes.',
  'A surprise party, for somebody else.',
  'Sandwiches for the squad, with their names on.',
  'A man who has waited years for a plumber.',
  'Shop dummies. One confesses.',
  'Last week’s raid, still looking for the way out.',
  'A gramophone, breathing heavily.',
  'Bees.',
  'The precinct’s missing furniture.',
  'A smaller warehouse.',
  'An accordion band. No arrests, regrettably.',
  'The squad’s own retirement cake.',
  'A goat in his overcoat.',
  'An echo. It is taken in for repeating things.',
  'A cardboard Wumpus. It takes four men to bring it down.',
  'The annual dinner of the Ex-Judges’ Club.',
  'Umbrellas. So that’s where they go.',
  'A lost child, aged fifty.',
  'A bill for the door, already made out.',
  'Wet paint, on everybody.',
]

const ELSEWHERE = [
  'He was in {room}, [with his feet up|watching through opera glasses|having seconds].',
  'He sends [flowers|a fruit basket|his sympathy] from {room}.',
  'Over in {room}, somebody large [is laughing|applauds|turns the radio up].',
  'He was in {room}, [hemming a shroud|alphabetising his judges|and slept through it].',
  'In {room}, he [raises a glass|crosses off a day|tips the band].',
  'He heard it all on the radio, in {room}, [over cocoa|in his slippers|and sang along].',
  'He spent the night in {room}, [undisturbed|doing a jigsaw|practising the cello].',
  'He was in {room}, and [complains of the noise|had left the porch light on|had laid extra places].',
  'A light goes on in {room}, and somebody [orders supper for nine|runs a very large bath|winds the gramophone].',
  'He waves from {room}, [with a drumstick|with somebody’s hat|but nobody looks up].',
  'He was in {room}, [pressing flowers|signing photographs|ironing his money].',
  'From {room} comes [a slow handclap|the pop of a cork|a long, contented belch].',
  'He had {room} to himself, and [tried on hats|wrote to his mother|got an early night].',
  'A cab leaves {room}, [low on its springs|on two wheels|with the doors tied shut].',
  'He was in {room}, [selling tickets|taking bets on it|and has asked for the photographs].',
]

interface RaidStory {
  /** Before the door opens. */
  approach: string
  /** "Got him", in a few words. */
  headline: string
  inside: string
  /** Whose tips were wrong. */
  blame: string
  /** The words of one who alone was wrong, or else where he was. */
  evidence: string
}

/** `index` is the night's, from 0. */
export function raidStoryOf(cast: Cast, night: NightReport, index: number): RaidStory {
  const { raided, wumpus, lead, votes } = night
  const turn: [number, number] = [index, NIGHTS]
  const wrong = wrongTellers(pastOf(night))
  const blame =
    wrong.length === 0
      ? 'Every tip was good.'
      : wrong.length === 1
        ? `${namesOf(cast, wrong)} said he wasn’t there. Bad informant, or bought?`
        : `${namesOf(cast, wrong)} said he wasn’t there. Only one can blame an informant.`
  const evidence = `${wrong.length === 1 ? `“${night.tips[wrong[0]!]!.text}” ` : ''}He was in ${wumpus}.`
  const elsewhere = tell(cast, ELSEWHERE, turn, { room: wumpus })
  if (raided === null)
    return {
      approach: 'Nobody votes. The squad stays in, and plays cards.',
      headline: 'No raid',
      inside: elsewhere,
      blame,
      evidence,
    }
  const breaker = [...votes.keys()]
    .map((step) => (lead + step) % votes.length)
    .find((seat) => votes[seat] === raided)!
  const tie = mostChosen(votes).length > 1 ? `A tie, and ${cast.names[breaker]} breaks it. ` : ''
  const approach = tie + tell(cast, APPROACHES, turn, { lead: cast.names[breaker]!, room: raided })
  return foundHim(night)
    ? { approach, headline: `Found him in ${wumpus}`, inside: tell(cast, FINDS, turn), blame, evidence }
    : {
        approach,
        headline: `Not in ${raided}`,
        inside: `${tell(cast, BLANKS, turn)} ${elsewhere}`,
        blame,
        evidence,
      }
}
