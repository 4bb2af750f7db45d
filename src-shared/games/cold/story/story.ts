import type { ColdOutcome } from '../terms'
import type { ColdView } from '../view'
import type { StoryLine } from '../../../words/story-line'
import { clueMeaning } from './clues'
import { amountOf, numberWord } from '../forms/kinds'
import { holdingOf } from './slips'
import { diceFor, testimonyOf } from './witnesses'

export const COLD_OUTCOME_NAMES: Record<ColdOutcome, string> = {
  won: 'Case closed',
  pit: 'Through the floor',
  bats: 'Taken for a ride',
  wumped: 'Wumped',
  missed: 'The round went wide',
  'gave-up': 'Still cold',
}

const OPENINGS = [
  'The file on {district} had been in the drawer so long that it had a tide mark.',
  'Three detectives had worked {district} before me. All three had trusted their luck.',
  'They gave me {district} because nobody else would sign for it.',
  'Nothing had moved in {district} for years, and that included the Wumpus.',
  'The trail in {district} was cold enough to keep fish on.',
  'I brought a pencil to {district}. The gun was for afterwards.',
  'Somebody had written "hopeless" across the map of {district}. I turned it over.',
  'The last tram to {district} was empty, and the driver did not wait.',
]

const LOUD_ROOMS = [
  '{room} was a foundry on the night shift. I could not have heard a war.',
  'A dance band had {room}, and the drummer had a grudge.',
  'The presses were running in {room}. Whatever was next door kept it to itself.',
  '{room} was a bottling plant. I heard ten thousand bottles and nothing else.',
  'They were riveting a boiler in {room}, from the inside.',
  'There was a prize fight in {room}, and the crowd had money on it.',
  '{room} was full of geese. I did not ask.',
  'The elevated ran over the roof of {room}, and never seemed to finish.',
  'A revival meeting had taken {room}, tambourines and all.',
  '{room} was a sawmill. I could feel it in my fillings.',
  'The pumps in {room} were fighting the river, at the top of their voices.',
  'Somebody was testing foghorns in {room}. They all worked.',
  '{room} was a bowling alley on league night.',
  'An auction was going on in {room}, and everybody was winning.',
]

/** An ending is one line from each list: what happened, and the last word. */
const ENDINGS: Record<ColdOutcome, [string[], string[]]> = {
  won: [
    [
      'He was in {room}, where the arithmetic had put him.',
      'I never saw him. I heard a chair go over in {room}, and that was the proof.',
      'The Wumpus had hidden in {room} for years, from everything but a pencil.',
      '"How on earth," said a soft voice in {room}, and left it there.',
      'They found him in {room} with a hand of patience that would never have come out.',
      'One round, and it knew the way to {room} as well as I did.',
      'The lamp in {room} swung for a while. Nothing else in there did.',
    ],
    [
      'The colour came back one warehouse at a time, in the order that I had worked them out.',
      'I wrote "closed" on the file, and the ink came out red.',
      'By the time I reached the tram, it was green again.',
      'My pencil turned out to be yellow. There was about an inch of it left.',
      'The witnesses came to their doors to look at the colour, and all claimed to have known.',
      'Dawn came up over the district in colours that nobody had ordered for years.',
    ],
  ],
  pit: [
    [
      'The floor of {room} found the hole in my reasoning, and showed it to me.',
      'I had been nearly sure about {room}.',
      'The boards in {room} did not care what I had pencilled in.',
    ],
    [
      'The river was as cold as the case.',
      'The map came down after me, more slowly.',
      'They dried the file out and put it back in the drawer.',
    ],
  ],
  wumped: [
    [
      'I found the Wumpus in {room}, by walking into him.',
      'There was one chair in {room}, and it was taken.',
    ],
    [
      '"You might have worked it out," he said, and I was Wumped.',
      '"A guess, Detective? At your age?" Wumped.',
    ],
  ],
  bats: [
    [
      'The van in {room} had its doors open and its engine warm.',
      'Headlamps came on in {room}, a yard from my knees.',
      'In {room}, two men put down their cards and picked up a sack.',
    ],
    [
      'They let me out in the next county, without my shoes.',
      'By the time I had walked back, the trail was colder than ever.',
      'It was a long ride, and nobody asked where I wanted to go.',
    ],
  ],
  'gave-up': [
    [
      'I put the pencil down in {room}, and left it there.',
      'In {room} I read my notes once more. They had nothing to add.',
    ],
    [
      'The file went back in the drawer. It knew the way.',
      'Somebody else could have the district, and the rain with it.',
    ],
  ],
  missed: [
    [
      'The round went into {room} and found nobody who mattered.',
      'I had one round, and I spent it on the brickwork of {room}.',
    ],
    [
      'Somewhere a car door closed, in no hurry. The file went back in the drawer.',
      'By morning he had a new address.',
      'A soft voice laughed, from quite another direction.',
    ],
  ],
}

/** A slip is told the same way: how near it came, and how he got clear. */
const CLOSE_CALLS: Record<Exclude<ColdOutcome, 'won' | 'gave-up'>, [string[], string[]]> = {
  pit: [
    [
      'The floor of {room} went out from under my left shoe.',
      'I put a foot into {room}, and heard the boards reach the river.',
      'The floor of {room} found the hole in my reasoning, and showed it to me.',
    ],
    [
      'The door frame held. I owe it a drink.',
      'I climbed back up my own coat.',
      'My hat went on without me.',
    ],
  ],
  bats: [
    [
      'Headlamps came on in {room}, a yard from my knees.',
      'In {room}, two men got out of a van and picked up a sack.',
      'The van in {room} had its doors open and its engine warm.',
    ],
    [
      'I left them a sleeve to remember me by.',
      'I said that I had come about the meter, and kept walking.',
      'It stalled. I did not.',
    ],
  ],
  wumped: [
    [
      'There was one chair in {room}, and the Wumpus was in it.',
      'I opened {room}, and the Wumpus looked up from his soup.',
    ],
    [
      '“You might knock,” he said. I went out to think about it.',
      '“Come back when you have worked it out,” he said. He did not even get up.',
    ],
  ],
  missed: [
    [
      'I had him in {room}, and pulled the trigger on {holding}.',
      'The round went into {room} and found {holding}.',
    ],
    [
      'The desk sergeant sent another round over, with a form.',
      'I dug it out of the wall. It would do again.',
    ],
  ],
}

function closeCallOf(view: ColdView, outcome: keyof typeof CLOSE_CALLS): string {
  const { room, kind } = view.slipped.at(-1)!
  const dice = diceFor(view, `slip ${view.slips}`)
  const [what, escape] = CLOSE_CALLS[outcome]
  const first = view.shot?.stoppedAt ? 'The round rang off the side of a van in {room}.' : dice.pick(what)
  return `${first} ${dice.pick(escape)}`.replace('{room}', String(room)).replace('{holding}', holdingOf(kind))
}

/** The lines that the last action adds to the story. `before` is null on arrival. A step with no news has none. */
export function coldStoryOf(before: ColdView | null, view: ColdView): StoryLine[] {
  const { turn, room, outcome } = view
  const line = (tone: StoryLine['tone'], text: string): StoryLine => ({ turn, tone, text })
  if (outcome && outcome !== 'won' && outcome !== 'gave-up' && !view.givenUp)
    return [line('danger', closeCallOf(view, outcome))]
  if (outcome)
    return endingOf(view, outcome).map((text) => line(outcome === 'won' ? 'victory' : 'danger', text))

  const lines = before ? [] : openingOf(view).map((text) => line('opening', text))
  if (before?.visited.includes(room)) return lines
  if (view.loud.includes(room)) {
    const tellings = settingOf(view).loudRooms
    const telling = diceFor(view, 'loud').shuffled(tellings)[view.loud.indexOf(room) % tellings.length]!
    lines.push(line('aside', telling.replace(/^\{/, 'Number {').replace('{room}', String(room))))
  }
  if (view.warnings.includes('wumpus'))
    lines.push(line('warning', `Voices, through a wall of ${room}. He was next door.`))
  for (const clue of view.clues.filter(({ source, at }) => source === 'witness' && at === room)) {
    const { name, trade, words } = testimonyOf(view, clue)
    const brief = `${name}${trade && !clue.doubtful ? `, ${trade},` : ''} in ${room}: “${words}”`
    lines.push({ ...line('action', `${brief} (${clueMeaning(view, clue)})`), brief })
  }
  return lines
}

const paragraphsOf = (text: string) => text.split(/\n+/).filter(Boolean)

/** A case is told in its author's setting or in the stock one, never a mix: a stray foundry might contradict the author. */
function settingOf(view: ColdView): { opening: string; loudRooms: readonly string[] } {
  if (view.briefing)
    return { opening: view.briefing, loudRooms: ['It was too loud in {room} to hear next door.'] }
  const district = view.district.title.replace(/^(The|An) /, (article) => article.toLowerCase())
  return {
    opening: diceFor(view, 'opening').pick(OPENINGS).replace('{district}', district),
    loudRooms: LOUD_ROOMS,
  }
}

function openingOf(view: ColdView): string[] {
  const [pits, bats] = view.clues.map(({ count = 0, kind }) =>
    count > 0 ? `${amountOf(count, kind)}, ` : '',
  )
  const cops =
    view.cops > 0 ? ` The precinct had ${numberWord(view.cops)} on duty there, and one was bought.` : ''
  return [
    ...paragraphsOf(settingOf(view).opening),
    `The file listed ${`${pits}${bats}`.replace(/, $/, ' and ')}the Wumpus. I had one round.${cops}`,
  ]
}

function endingOf(view: ColdView, outcome: ColdOutcome): string[] {
  if (view.ending) return paragraphsOf(view.ending)
  const dice = diceFor(view, 'ending')
  const [what, lastWord] = ENDINGS[outcome]
  const stoppedAt = view.shot?.stoppedAt
  const first = stoppedAt ? `The round rang off the side of a van in ${stoppedAt}.` : dice.pick(what)
  return [first, dice.pick(lastWord)].map((text) =>
    text.replace('{room}', String(view.shot?.path.at(-1) ?? view.room)),
  )
}
