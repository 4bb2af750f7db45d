# The idea: an ending by pure bookkeeping. Four floors, a van and the Wumpus are left for six rooms, so
# all six are taken and the round has a way through.
version: 1
title: No File
briefing: >-
  Mr Lull was the Wumpus, and I had been his broom. The last six coats were the loyal ones, up on the
  Hill, and there would be no files on those. I left my badge on the cardigan. In the lining of my own
  coat I found a round that I had bought myself, years ago.

  The first was the butler, Mr Softly.
district: the-narrows
start: 32
wumpus: 1
floors: [2, 3, 7, 9, 20, 23, 25, 30, 37, 40]
vans: [6, 8, 24]
loud: [4, 10, 15, 18, 26, 27, 38, 39]
witnesses:
  - room: 32
    name: Mrs Pell
    beat: [17, 16, 30, 31, 39, 38]
    empty: 5
    says: >-
      Five of the six from 17 to 38 are empty, dear. You didn’t think we’d stop, just because you’ve
      been a fool?
  - room: 33
    name: Mr Fenn
    block: [21, 34, 40, 35, 22]
    floors: 1
    says: One rotten floor on that block. Parquet, over nothing. It is the Hill all over.
  - room: 31
    name: A parlourmaid
    block: [1, 2, 3, 4, 5, 6]
    floors: 2
    says: Two of the floors on the outer block are rotten, sir. We are told to dust round them.
  - room: 17
    name: Blind Moe
    nearby: true
    empty: 7
    says: Seven empty within two alleys. I’ve moved my stand. Better class of gossip.
  - room: 5
    name: Mrs Odd
    block: [3, 12, 13, 14, 4]
    empty: 4
    says: Four on that block are empty. The owners are abroad, until they hear how you get on.
  - room: 4
    name: Jack Spanner
    beat: [21, 8, 7]
    vans: 1
    says: 21, 8, 7! ONE VAN! IT’S GOT CURTAINS!
  - room: 34
    name: Dot
    nearby: true
    floors: 2
    says: >-
      Two bad floors within two alleys, hon. I cut off your Mr Lull in the middle of a word today.
      It felt fine.
  - room: 15
    name: Wick
    beat: [35, 40, 34, 33, 20, 19]
    floors: 2
    says: 35 TO 19. TWO FLOORS. STILL WITH YOU.
  - room: 21
    name: A chauffeur
    nearby: true
    vans: 1
    says: There is one van within two alleys. We do not speak to it.
  - room: 35
    name: Miss Plumb
    distance: 5
    says: >-
      Five alleys. I have surveyed you too, Mr Hunter, and you are about a degree off true. Most
      things are.
  - room: 36
    name: A piano tuner
    nearby: true
    floors: 4
    says: Four floors within two alleys are rotten. They are all a little flat.
  - room: 26
    name: Ma Crabbe
    block: [15, 28, 29, 30, 16]
    floors: 1
    says: ONE BAD FLOOR ON THAT BLOCK, DUCKS! I PUSHED THE BARROW ALL THE WAY UP HERE, SO EAT SOMETHING!
  - room: 29
    name: A nanny
    block: [1, 6, 19, 20, 7]
    floors: 2
    says: Two nasty floors on that block. We do not go there, do we? No, we do not.
ending: >-
  "Will that be all, sir?" said Softly, and it was. Wisteria came out along the whole street like a
  bruise. Nobody gave me a peppermint, and I found that I could taste things.
