// An opening is one line from each list: the city, the tip, the arrival.

export const CITY = [
  'Yobtown used to have colours. Then the Wumpus took over the waterfront, and they went out one at a time, like witnesses.',
  'It had rained for nine days. In a city this grey, it was hard to tell where the weather stopped.',
  'My mother had a green coat. I remember the word. The Wumpus has had the rest for years.',
  'The Wumpus started with the docks and the unions. By the time he got round to the colours, nobody was left to file a complaint.',
  'The traffic lights in Yobtown have three bulbs, all grey. People guess. That is the Wumpus for you.',
  'There is a florist on Ninth who still labels the roses "red". It is the last open act of defiance against the Wumpus that I know of.',
  'Midnight in Yobtown looks a lot like noon. The Wumpus bled the place so white that only the lamps remember better.',
  'Kids here think a rainbow is a kind of fish. They were born after the Wumpus came.',
  'The Wumpus owns the mayor, both newspapers and everything from orange to violet. He left us black and white, and charges for the white.',
  'I keep a postcard of the harbour from before the Wumpus. It went grey in the drawer, same as everything.',
  'They say a man can get used to anything. Eleven years of the Wumpus, and I still look for the blue when the clouds part.',
]

export const TIP = [
  'Every badge at the precinct is on his payroll but mine, so the tip came to me: he had personal business in the warehouses tonight.',
  'A matchbook came under my door. "Warehouses, tonight, in person." I did not call it in. The desk sergeant drives a car he bought.',
  'The shoeshine man spoke to my left toe: the boss was settling a private matter down at the warehouses. I told no one. My captain dines with him on Thursdays.',
  'The phone rang twice and a woman said he would be at the warehouses, handling something himself. Back-up was out of the question. He pays their pensions.',
  'Tonight the whole night shift had been ordered to stay clear of the warehouses. That is how the department tells you where he does his own dirty work.',
  'His driver drinks, and I had bought the bottle. A personal call, he said, down among the warehouses. I could not think of one cop who would not sell that back to him.',
  'A bookkeeper had skimmed from him, and he meant to go to the warehouses and take it up in person. The police knew. They had lent him the handcuffs.',
  'The note was pinned to my lunch: he would be in the warehouses till dawn, on family business. I ate the note. The precinct has ears, and he has the receipts for them.',
  'A dying fence gave me the night and the district, and said the boss would come himself. A warrant was no use. He keeps the judges where he keeps the police.',
  'Word was that he had a grudge too tender to delegate, and a warehouse to nurse it in. The rest of the force had been paid to have a quiet night.',
]

export const ARRIVAL = [
  'I let myself into warehouse {room} with five rounds and a wet hat.',
  'The lock on warehouse {room} gave up before I did. Five rounds in the cylinder.',
  'I left the car by the gasworks and came in through the roof of {room}. Five rounds. I counted twice.',
  'Warehouse {room} smelled of rope and old oranges. I checked the revolver: five.',
  'The cab would go no nearer than the bridge. I walked to warehouse {room}, five rounds heavy.',
  'I stood in warehouse {room} until my eyes caught up. Five rounds, and nobody coming.',
  'A window at the back of {room} had been broken for me by somebody else. I climbed in with my five rounds.',
  'Warehouse {room}. Three alleys, five rounds, one of me.',
  'I put out my cigarette on the door of warehouse {room} and went in. The department issues six rounds. I had pawned one.',
  'The watchman at {room} took one look at my badge and went home sick. That left me and five rounds.',
]

export const FAREWELL = [
  'I turned up my collar and walked. The case would keep. In this town, they all do.',
  'I put the file back in the drawer, on top, where I would have to see it.',
  'There is a diner on Pier Street that stays open for people like me. The Wumpus could wait till I had had pie.',
  'I switched off the desk lamp. It made less difference than you would think.',
  'Somebody else could have the rain for a while. I would be back for it.',
  'I hung up the hat. It went on dripping, like it had more to say.',
]
