# The idea: one witness has two floors side by side, and another has the same two apart. Both are right: the
# floors are at the two ends of his beat, and it is the walk that counts.
version: 1
title: Not on Speaking Terms
briefing: >-
  Five of us. Miss Ferrule gave me a note for Mr Dunnock, about the radiator. He was four feet away,
  bleeding it. They have not exchanged a word in twenty-six years.

  "Not side by side" means that the witness passes some other room between them. List the places where the
  two could stand. Go by the order of his walk, and by nothing else on the map.
district: dodecahedron
start: 19
wumpus: 17
floors: [2, 9, 16, 20]
vans: [8, 10, 13]
witnesses:
  - room: 19
    name: Mr Fenn
    beat: [3, 12, 11, 10]
    floors: 0
    says: No rotten floors in 3, 12, 11 or 10. The atmosphere is another department.
  - room: 11
    name: A coal man
    beat: [10, 11, 12, 13]
    vans: 2 apart
    says: Two vans along 10, 11, 12, 13, with a gap between. One’s my brother’s. He knows what he did.
  - room: 3
    name: A process server
    beat: [11, 10, 9, 18, 17, 16]
    floors: 2 apart
    says: Two bad floors on my round from 11 to 16, and never one straight after the other. I get time to heal.
  - room: 12
    name: Big Olga
    beat: [4, 10, 9, 18]
    floors: 1
    says: One rotten floor in 4, 10, 9 and 18. I did the notes last week. Bring a lunch.
  - room: 4
    name: The elder Miss Crake
    beat: [14, 15, 16, 20]
    floors: 2 together
    says: I walk 14, 15, 16, 20. Two floors are rotten, side by side, whatever my sister may tell you.
  - room: 5
    name: The younger Miss Crake
    beat: [16, 15, 14, 13, 20]
    floors: 2 apart
    says: >-
      I walk 16, 15, 14, 13, 20. Two floors are rotten, with a gap between them the way that I go. I have no
      sister.
ending: >-
  I chalked him, and delivered the note. It said, "The radiator is knocking again." He read it twice, and
  put it in a tobacco tin with a great many others. I had seen him loosen the valve.
