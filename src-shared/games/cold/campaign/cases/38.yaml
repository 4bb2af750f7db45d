# The idea: he is in one of two rooms, and his habit wants a floor in one and forbids a floor in the other.
# With one witness, both come to the same thing, and that opens the door that finds him.
version: 1
title: Wherever He Lays His Hat
briefing: >-
  Two of us, and Olga had brought a basket catalogue. Mr Dunnock had left his hat on the radiator. There
  was a little box sewn into the band, worn quite round at the corners.

  A habit works backwards too. When he is down to two rooms, put him in each, and follow what it asks of
  the neighbours. What comes out the same both times is so.
district: gasworks
start: 20
wumpus: 6
floors: [1, 12, 14, 22]
vans: [2, 9, 23, 24]
loud: [4, 5, 7]
witnesses:
  - room: 20
    name: His landlady
    habit: true
    floors: 1
    says: He will have exactly one rotten floor next door. It’s where he puts my rock cakes.
  - room: 10
    name: Miss Plumb
    distance: 4
    says: Four alleys from here. Without the hat he shines, and I could take a sight on him.
  - room: 19
    name: Jack Spanner
    beat: [5, 6, 1, 7, 8]
    vans: 0
    says: No vans from 5 round to 8. What’s in the box? I only ask professionally.
  - room: 21
    name: Big Olga
    nearer: 3 than 19
    says: He’s nearer 3 than 19. I heard him sneeze. Did you know that you can make a chair out of wicker?
  - room: 7
    name: A valve man
    beat: [4, 13, 14]
    vans: 0
    says: NO VANS IN 4, 13 OR 14! NOT SINCE THE BANG!
  - room: 4
    name: A meter reader
    beat: [15, 5, 6, 17, 18]
    floors: 0
    says: NOT A BAD FLOOR ON MY ROUND, 15 TO 18! IT’S THE DOGS THAT GET ME!
  - room: 5
    name: A jeweller
    beat: [1, 2, 3, 4, 13]
    floors: 1
    says: ONE ROTTEN FLOOR IN 1, 2, 3, 4 AND 13! I KNOW THAT BOX! HE HAS THREE PAYMENTS TO GO!
ending: >-
  I gave him back his hat, and he felt the band before he put it on. "I asked her to meet me under the
  ice-house clock," he said. "She never came. Well, that’s an answer." It had the sound of a thing said
  often, to a mop.
