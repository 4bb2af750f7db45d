# The idea: two cops name different rooms for him, and at most one is lying. So he is in one list or the
# other, and every room in neither is clear of him.
version: 1
title: Good Cop
briefing: >-
  Three cops were waiting on Tin Pan Hill, where Solder Sam cans the colour for export. One was Sergeant
  Oakes, who taught me to fold a warrant. He said that he had something to tell me, afterwards.

  Only one of them lies. Of any two, at least one is telling the truth.
district: tin-pan-hill
start: 7
wumpus: 11
floors: [2, 8, 10, 14, 23, 27, 28]
vans: [24, 26]
loud: [3, 4, 5, 6, 9, 12, 20]
witnesses:
  - room: 7
    name: Mr Fenn
    beat: [16, 7, 6, 15, 24]
    floors: 0
    says: No rotten floors from 16 to 24. It is all tin. It merely rusts.
  - room: 25
    name: Jack Spanner
    beat: [29, 30, 26, 17, 18, 19]
    vans: 1
    says: One van between 29 and 19. I’m not here, and this isn’t a jack.
  - room: 19
    name: Sergeant Mallory
    cop: true
    distance: 3
    says: Three alleys from this door, Hunter. I paced it out myself, as a favour to you.
  - room: 9
    name: Dot
    nearby: true
    floors: 3
    says: THREE ROTTEN FLOORS WITHIN TWO ALLEYS, HON! AND RECORDS ISN’T IN THE PHONE BOOK!
  - room: 30
    name: A label paster
    block: [1, 6, 7, 8, 2]
    empty: 3
    says: Three on that block are empty. I put SUNSET on the tins, and they go abroad.
  - room: 18
    name: Mrs Pell
    beat: [13, 12, 11, 10, 3]
    floors: 1
    says: >-
      One bad floor from 13 to 3, dear. I do your Mr Lull’s cardigans. He’s a much bigger man than
      he sits.
  - room: 6
    name: Sergeant Oakes
    cop: true
    block: [4, 12, 13, 14, 5]
    empty: 4
    says: FOUR ON THAT BLOCK ARE EMPTY, SON! DON’T TAKE MY WORD! I TAUGHT YOU BETTER!
  - room: 1
    name: Wick
    beat: [3, 10, 11, 20]
    floors: 1
    says: 3, 10, 11, 20. One floor. Lot of police.
  - room: 5
    name: Constable Tripp
    cop: true
    beat: [13, 22, 21, 20, 11, 10]
    wumpus: 1
    says: HE’S ON MY BEAT, 13 TO 10, DETECTIVE! HONEST! I KNOW HOW THAT SOUNDS!
ending: >-
  Sam came apart at the seam, and ten thousand tins of sunset went off together. Mallory ran. Oakes sat
  me down on a crate. "They closed Records eleven years ago, son," he said. "There is no Mr Lull on the
  strength. Who have you been seeing down there?"
