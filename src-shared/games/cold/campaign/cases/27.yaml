# The idea: a cop who swears that everything is empty is the easiest to catch. One van somewhere on his
# beat does it, and you need not know where.
version: 1
title: Visiting Hours
briefing: >-
  Doctor Bland’s rest home at Seven Dials is where the Hill sends people who keep mentioning colours.
  Nurse Adler had taken a job there, and left a window open. The round came in a bunch of grapes.
district: seven-dials
start: 15
wumpus: 33
floors: [1, 6, 7, 12, 16, 20, 23, 31, 41]
vans: [8, 21, 24, 32, 34]
loud: [4, 11, 14, 17, 19, 26, 27, 29, 30, 39, 40]
witnesses:
  - room: 15
    name: Nurse Adler
    beat: [13, 14, 4, 3]
    empty: 4
    says: 13, 14, 4 and 3 are safe, all four. You have until the bell. Don’t excite them.
  - room: 14
    name: A patient in a blanket
    nearby: true
    empty: 7
    says: SEVEN EMPTY WITHIN TWO ALLEYS! I SAW A KINGFISHER! I’M MUCH BETTER NOW!
  - room: 4
    name: Mrs Odd
    block: [31, 40, 41, 33, 32]
    empty: 1
    says: ONLY ONE EMPTY ON THAT BLOCK! THERE IS A WAITING LIST!
  - room: 13
    name: Mr Fenn
    beat: [33, 32, 31, 30, 17, 18]
    floors: 1
    says: One rotten floor from 33 to 18. They tried to keep me in. I can see their point.
  - room: 5
    name: Constable Tripp
    cop: true
    beat: [26, 27, 28, 15, 16]
    floors: 1
    says: One bad floor on my beat, 26 to 16. I’m just visiting my mother.
  - room: 27
    name: Sergeant Oakes
    cop: true
    beat: [2, 1, 7]
    floors: 2
    says: 2, 1, 7! TWO ROTTEN FLOORS! MY MARY’S IN HERE, SON! IT COSTS THE EARTH!
  - room: 29
    name: Sergeant Mallory
    cop: true
    beat: [2, 10, 11, 24, 25, 26]
    empty: 6
    says: FROM 2 TO 26 IT’S ALL EMPTY, ALL SIX! EVERYONE HERE IS VERY HAPPY!
  - room: 2
    name: Jack Spanner
    block: [11, 24, 25, 26, 13, 12]
    vans: 1
    says: One van on that block. It says AMBULANCE, but the handles are on the outside.
  - room: 26
    name: An orderly
    nearby: true
    empty: 7
    says: SEVEN EMPTY WITHIN TWO ALLEYS! BACK TO BED, ALL OF YOU!
  - room: 9
    name: A painter
    beat: [42, 41, 40, 39, 29]
    empty: 4
    says: >-
      Four empty, from 42 to 29. They let me have a pencil on Sundays. I have been doing the sky
      from memory.
  - room: 11
    name: Dot
    nearby: true
    vans: 1
    says: ONE VAN WITHIN TWO ALLEYS, HON! THEY DON’T LET CALLS OUT, SO I’VE BEEN LETTING THEM IN!
  - room: 38
    name: Wick
    beat: [33, 41, 42, 36]
    floors: 1
    says: 33, 41, 42, 36. One floor. Lights out at dusk here. Wicked.
  - room: 37
    name: A laundry man
    beat: [40, 31, 32, 33, 34, 21]
    vans: 3
    says: Three vans from 40 to 21. Sheets go in, sheets come out. Some of them heavy.
  - room: 39
    name: Father Lunn
    beat: [34, 33, 41, 42, 35, 22]
    floors: 1
    says: ONE FLOOR IS ROTTEN BETWEEN 34 AND 22! I HAVE BLESSED IT, BUT I WOULDN’T!
  - room: 25
    name: Miss Plumb
    distance: 5
    says: Five alleys to the Doctor’s door. He told me that wanting to measure things is a symptom.
  - room: 35
    name: The Professor
    block: [1, 7, 20, 21, 8]
    floors: 3
    says: >-
      That block has three rotten floors. I have been here a week, and it is the best faculty that I
      ever had.
  - room: 40
    name: Blind Moe
    nearby: true
    vans: 1
    says: ONE VAN WITHIN TWO ALLEYS! THE DOG DOESN’T LIKE IT, AND HE LIKES EVERYBODY!
  - room: 30
    name: A night porter
    beat: [30, 31, 32, 19, 20]
    vans: 1
    says: One van between 30 and 20. Visiting hours are over. I never saw you, and good luck.
ending: >-
  Bland was discharged. They came out on the lawn in their dressing gowns, and the lavender was
  lavender, just as they had always said. Nobody apologised. The painter asked if anyone had a brush.
