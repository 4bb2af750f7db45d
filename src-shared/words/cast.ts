// What a case is about. Each is told of at the start, and remembered later.

const words = (text: string) => text.trim().split(/\s+/)

export const FIRST_NAMES = words(`
  Abe Augie Benny Cal Clem Dutch Eddie Elmer Felix Gus Harry Hob Ike Jonah Lenny Lew Manny Milo Mort Ned
  Ollie Otto Pete Rudy Sid Stan Teddy Vic Walt Ziggy`)

export const SURNAMES = words(`
  Abbott Barlow Bascombe Brandt Cobb Corrigan Crake Dunphy Eckert Farrow Finch Gorse Grady Haskell Hatch
  Ibsen Jessup Kovac Lasker Loomis Mabry Mundy Novak Oakum Pruitt Quill Rafferty Rusk Sabo Sprague Tarr
  Tibbet Ulman Varga Voight Wexler Whelan Yancey Zeller Zorn`)

export const TITLES = [
  '[No Flowers|A Late Night|Last Call|Five Rounds|No Bail|A Short Walk] for {surname}',
  '{surname} [Pays Late|Says Please|Is Wanted|Misses Supper|Talks|Works Nights]',
  'The [Unlucky|Sorry|Borrowed|Kneeling|Midnight|Overdue|Careless|Talkative] {trade}',
  '[A Word with|Bad News for|Goodnight to|So Much for] the {trade}',
  '{weather} [on the Waterfront|before Dawn|after Hours|and Gunsmoke|in Yobtown]',
  'The {trade}’s [Last Night|Excuse|Mistake|Appointment]',
  '[A Memory of|The Last of the|Anything but|Something Like|The Price of] {colour}',
  '[So Long|Sit Tight|Hold On|Say Nothing], {firstName}',
]

/** `wrong` follows his name, `plea` follows "was", and `saved` is a sentence for a win. */
export const VICTIMS = (
  [
    [
      'Bookkeeper',
      'kept the boss’s books, and had been keeping a little of what was in them',
      'offering to go over the figures again',
      '{victim} crawled out and asked me for a receipt.',
    ],
    [
      'Tailor',
      'cut the boss’s suits, and had let slip the waist measurement',
      'blaming the tape measure',
      '{victim} looked at the hole and said that it could be invisibly mended.',
    ],
    [
      'Jockey',
      'had been paid to lose the fourth race, and nobody had told the horse',
      'blaming the horse',
      '{victim} went past me at about nine to two.',
    ],
    [
      'Barber',
      'shaved the boss every morning, and on Tuesday had sneezed',
      'explaining about hay fever',
      '{victim} held out his hand, and for the first time since Tuesday it was steady.',
    ],
    [
      'Pianist',
      'played piano at the boss’s club, and had heard too much between numbers',
      'swearing that he was deaf on that side',
      '{victim} counted his fingers and got ten both times.',
    ],
    [
      'Juror',
      'had been the one juror in twelve to say guilty',
      'asking to change his vote',
      '{victim} stood up, brushed his knees and said, "Guilty."',
    ],
    [
      'Driver',
      'drove for the boss, and had stopped for a light with the bank still ringing',
      'going on about the highway code',
      '{victim} said that he would take the tram home.',
    ],
    [
      'Waiter',
      'had brought the boss the bill, in front of people',
      'saying that it was meant for table six',
      '{victim} went through the big coat and took exactly what was owed, plus ten per cent.',
    ],
    [
      'Boxer',
      'was meant to go down in the sixth, and could not count that high',
      'offering to fall down now',
      '{victim} counted to ten over him, with help.',
    ],
    [
      'Printer',
      'printed the boss’s money, and had put three Ls in "dollar"',
      'offering to run the whole batch again',
      '{victim} tried to tip me a seven.',
    ],
    [
      'Locksmith',
      'had fitted the boss’s safe, and had a good memory for numbers',
      'promising to forget every number he knew',
      '{victim} was out of the handcuffs before I had found the key.',
    ],
    [
      'Dentist',
      'did the boss’s teeth, and had said that it would not hurt',
      'asking whether this would hurt',
      '{victim} told me that I grind my teeth, and fainted.',
    ],
    [
      'Reporter',
      'had spelled the boss’s name right on the front page',
      'dictating a retraction',
      '{victim} asked how many Ts there are in Hunter.',
    ],
    [
      'Bookie',
      'had been quoting odds on the boss living till spring',
      'offering him any odds he liked',
      '{victim} worked out what he would have to pay, and wept again.',
    ],
    [
      'Gardener',
      'ran the boss’s hothouse, and had been caught with something green',
      'swearing that it had come up by itself',
      '{victim} took a seedling out of his hatband and showed it the sky.',
    ],
    [
      'Pilot',
      'piloted the boss’s boats, and had parked nine hundred cases of rye on a sandbar',
      'reciting the tide tables',
      '{victim} told me which sandbar.',
    ],
    [
      'Clerk',
      'stamped permits at City Hall, and had read one',
      'promising never to read anything again',
      '{victim} said that I would need a form for this, and that he would lose it.',
    ],
    [
      'Cook',
      'cooked for the boss, and had been heard to call it feeding time',
      'going through the whole menu',
      '{victim} said that I looked thin, and named an hour.',
    ],
    [
      'Nephew',
      'had married the boss’s niece, and been seen dancing with somebody else’s',
      'calling him Uncle',
      '{victim} asked if I would come along and explain it to his wife.',
    ],
    [
      'Undertaker',
      'buried the boss’s mistakes, and had started keeping a list',
      'saying that the list was only for Christmas cards',
      '{victim} had his tape measure out before the echo died.',
    ],
    [
      'Watchman',
      'watched one of the boss’s doors, and had gone and seen something',
      'insisting that he had been asleep',
      '{victim} said that he had seen nothing, and shook my hand for a full minute.',
    ],
    [
      'Lawyer',
      'was the boss’s lawyer, and had billed him for a Christmas card',
      'asking for an adjournment',
      '{victim} advised me to say nothing, and charged for it.',
    ],
  ] as const
).map(([title, wrong, plea, saved]) => ({ title, wrong, plea, saved }))

/** `tip` is how the word came, and `paid` a sentence for a win. */
export const INFORMANTS = (
  [
    [
      'Mrs Pell',
      'Mrs Pell at the laundry pinned the night and the district inside my clean shirt.',
      'I owed Mrs Pell a dirty shirt, and now I had one.',
    ],
    [
      'the shoeshine man',
      'The shoeshine man told my left toe where it would be settled.',
      'In the morning I would go and have the other shoe done.',
    ],
    [
      'Dot',
      'Dot on the switchboard crossed two wires and let me hear where.',
      'I rang Dot from the corner, but she had been listening.',
    ],
    [
      'Father Lunn',
      'Father Lunn could not tell me where, so he prayed for the warehouses, loudly.',
      'Across the river, Father Lunn was ringing the bell at the wrong hour.',
    ],
    [
      'the hat-check girl',
      'The hat-check girl at the Alhambra gave me back my hat with an address in it.',
      'I left five dollars in my hat at the Alhambra.',
    ],
    [
      'Blind Moe',
      'Blind Moe, who sells papers, had seen the car go down to the warehouses.',
      'Blind Moe would have it on the stand by six, and would have read it first.',
    ],
    [
      'the milkman',
      'The milkman left me one pint and the name of the district.',
      'I left a note for the milkman: two pints, and thanks.',
    ],
    [
      'Nurse Adler',
      'Nurse Adler had been told to keep a drawer free at the morgue, and asked where from.',
      'Nurse Adler was going to need a wider drawer.',
    ],
    [
      'the cabbie',
      'A cabbie who owed me his licence had driven the rope down to the warehouses.',
      'The cabbie was waiting at the bridge, with the meter off.',
    ],
    [
      'Madame Zora',
      'Madame Zora saw warehouses in my tea leaves, having a brother in the gang.',
      'Madame Zora would say that she had seen it coming.',
    ],
    [
      'the paperboy',
      'The paperboy sold me the district for a dime, and the night for another.',
      'It was the best twenty cents that I ever gave a paperboy.',
    ],
    [
      'Lou',
      'Lou at the diner wrote the district on my pie, in mustard.',
      'Lou would be putting the coffee on about now.',
    ],
    [
      'the widow Kemp',
      'The widow Kemp, who has her reasons, rang twice and said, "The warehouses."',
      'I rang the widow Kemp twice, and hung up.',
    ],
    [
      'the florist',
      'The florist had an order for one wreath, to be left at the warehouses, and thought I should know.',
      'The florist would only have to change the card.',
    ],
    [
      'the pawnbroker',
      'The pawnbroker threw in the address when I went to visit my watch.',
      'With the reward, if there was one, I could get my watch back from the pawnbroker.',
    ],
    [
      'the lift boy',
      'The lift boy at the Majestic stopped between floors to tell me where.',
      'The lift boy at the Majestic was going up in the world, if I had any say.',
    ],
    [
      'my landlady',
      'My landlady hears everything, and put the address on the back of the rent demand.',
      'My landlady would want to know what time I called this.',
    ],
    [
      'the bridge keeper',
      'The bridge keeper counted three long cars going over to the warehouses, and signalled it with his lamp.',
      'From the end of the pier I gave the bridge keeper two flashes.',
    ],
    [
      'Sister Agnes',
      'Sister Agnes ladled me the address along with the soup.',
      'Sister Agnes would not approve, and would want every detail.',
    ],
    [
      'the usherette',
      'The usherette at the Rialto showed me to a seat with a map on it.',
      'I would have to tell the usherette how it ended.',
    ],
  ] as const
).map(([name, tip, paid]) => ({ name, tip, paid }))

/** It always rains in Yobtown, but not always in the same way. `later` is for a quiet stretch. */
export const WEATHERS = (
  [
    ['Rain', 'It was the ninth day of rain.', 'Some time in there, the ninth day of rain became the tenth.'],
    [
      'Sleet',
      'The rain had ice in it, like everything else served in this town.',
      'The ice was winning, and my hat brim had begun to click.',
    ],
    [
      'Fog',
      'Fog had come up the river and was going through the streets door by door.',
      'The fog had got as far as my pockets.',
    ],
    [
      'Drizzle',
      'It was drizzling, in a way that suggested it was paid by the hour.',
      'The drizzle went into overtime.',
    ],
    [
      'Thunder',
      'Thunder was moving furniture somewhere over the bay.',
      'The thunder had found where it wanted the piano.',
    ],
    [
      'Gale',
      'A gale was bringing the rain in sideways, to save it the fall.',
      'The gale went by with somebody’s roof.',
    ],
    [
      'Thaw',
      'The thaw had set in, and the gutters were giving up the winter’s secrets.',
      'A yard of old snow let go of the eaves and missed me.',
    ],
    [
      'Heat',
      'It was a hot night, and the rain came down already used.',
      'The heat had soaked my shirt from the side that the rain had missed.',
    ],
    ['Hail', 'Hail had been at the skylights since supper.', 'The hail went up a calibre.'],
    [
      'High Water',
      'The river was a foot below the quay and still making offers.',
      'The river had closed the deal with the quay.',
    ],
    [
      'Smoke',
      'The rain came through the gasworks smoke and landed dirty.',
      'By now the soot in the rain had turned my collar to mourning.',
    ],
    [
      'Squall',
      'Squalls were coming off the harbour every ten minutes, like trams.',
      'Another squall pulled in, on time.',
    ],
    [
      'Cold',
      'It was one degree too warm to snow, and the rain resented it.',
      'I changed the gun to the hand that I could still feel.',
    ],
    [
      'Downpour',
      'It was coming down so hard that the drains were sending it back.',
      'The downpour eased off to a mere soaking.',
    ],
    ['Mist', 'A wet mist hung about the lamps with nowhere to go.', 'The mist had picked me to follow.'],
    [
      'Lightning',
      'Lightning kept taking the city’s picture, front and side.',
      'The lightning took one more, for the file.',
    ],
    [
      'Wind',
      'The wind was from the cannery, and so was the taste of the rain.',
      'The wind backed from the cannery to the glue works.',
    ],
    [
      'Damp',
      'The forecast had said dry, but the forecast is on the payroll.',
      'I wrung out my cuffs and thought about the forecast.',
    ],
    [
      'Dark',
      'There was a moon on the calendar, and rain everywhere else.',
      'The moon looked out, saw the neighbourhood and went back in.',
    ],
    [
      'Storm',
      'The storm cones were up, and even the gulls were walking.',
      'The storm was trying all the doors that I had.',
    ],
  ] as const
).map(([title, opening, later]) => ({ title, opening, later }))

/** One colour that he took, and a win gives back. */
export const KEEPSAKES = (
  [
    [
      'Green',
      'My mother had a green coat, before the Wumpus; I still have the coat, and the word.',
      'At home, in a trunk, a coat was turning green.',
    ],
    [
      'Red',
      'Since the Wumpus took the colours, a florist on Ninth has gone on labelling the roses "red".',
      'Up on Ninth, the labels on the roses had come true.',
    ],
    [
      'Amber',
      'The Wumpus has left the traffic lights three greys, and people guess.',
      'At the corner a light went amber, and a whole street of drivers sat and admired it.',
    ],
    [
      'Blue',
      'Eleven years since the Wumpus took the colours, and I still look for the blue when the clouds part.',
      'The clouds parted, and I looked, and there was the blue.',
    ],
    [
      'Yellow',
      'I bought my tie after the Wumpus took the colours, on the salesman’s word.',
      'My tie, it turns out, is a terrible yellow.',
    ],
    [
      'Orange',
      'Children born since the Wumpus want to know why it is called an orange.',
      'On the quay a child was holding up an orange, and getting the joke.',
    ],
    [
      'Gold',
      'My goldfish has been just a fish since the Wumpus took the colours.',
      'I went home to congratulate the goldfish.',
    ],
    [
      'Violet',
      'The Wumpus owns the mayor, both newspapers and everything from red to violet.',
      'Violet came back last, a little out of breath.',
    ],
    [
      'Pink',
      'Dawn has been a formality since the Wumpus drained the town.',
      'Dawn came in pink, with no shame at all.',
    ],
    [
      'Turquoise',
      'I keep a postcard of the harbour from before the Wumpus, but it went grey in the drawer.',
      'The harbour went turquoise, and I owed that postcard an apology.',
    ],
    [
      'Scarlet',
      'Since the Wumpus took the colours, the fire engines have to explain themselves.',
      'A fire engine went by, scarlet, with nowhere to go, just showing people.',
    ],
    [
      'Hazel',
      'I knew a woman with hazel eyes, until the Wumpus made them like everybody’s.',
      'Somewhere across town, a pair of eyes would be opening hazel.',
    ],
    [
      'Emerald',
      'Nobody has finished a game of snooker since the Wumpus took the colours.',
      'Over the billiard hall a cheer went up, and somebody finally potted the brown.',
    ],
    [
      'Copper',
      'The Wumpus took the colours so thoroughly that a penny passes for a dime.',
      'The dimes in my pocket turned copper, and I did not even mind.',
    ],
    [
      'Crimson',
      'In the Wumpus’s town you cut yourself shaving and it comes out like ink.',
      'The nick on my chin came up crimson, and I showed it to a stranger.',
    ],
    [
      'Indigo',
      'Kids here think that a rainbow is only a fish, having been born after the Wumpus.',
      'A rainbow stood up over the gasworks, and I counted as far as indigo.',
    ],
    [
      'Ginger',
      'The precinct cat was ginger until the Wumpus came, and has never got over it.',
      'On a wall sat the precinct cat, ginger, acting as if it had been all along.',
    ],
    [
      'Lilac',
      'The lilac in my yard still flowers, but since the Wumpus it might as well be cauliflower.',
      'I could see the lilac in my yard from two streets off.',
    ],
    [
      'Ruby',
      'The saints in the cathedral windows have looked like X-rays ever since the Wumpus.',
      'The cathedral windows lit, and threw rubies all over the bus station.',
    ],
    [
      'Mustard',
      'Under the Wumpus you learn which is the mustard and which is the ketchup by suffering.',
      'I bought a hot dog, and picked out the mustard by eye.',
    ],
    [
      'Silver',
      'The Wumpus took the colours and left us black and white, and he charges for the white.',
      'Even the greys came back better, and some of them were silver.',
    ],
    [
      'Cherry',
      'The neon on Pier Street has buzzed away in grey ever since the Wumpus moved in.',
      'The neon on Pier Street coughed, and said EAT in cherry red.',
    ],
  ] as const
).map(([colour, lost, found]) => ({ colour, lost, found }))
