# The idea: everything, once each. At its heart, a block’s two floors must both have partners, and one way
# of placing them would put three in a row.
version: 1
title: Pencils Down
briefing: >-
  The examination was in the Roundhouse, with Mr Pym holding the watch. One pass, or baskets. Mr Dunnock
  offered to hide badly. Miss Ferrule said that she would never speak to him again, and he said that he
  knew she could do it.

  Floors come in pairs here. Nothing in this paper is new, but one question takes three clues at once. You
  may turn over.
district: roundhouse
start: 36
wumpus: 10
floors: [6, 8, 9, 14, 15, 17, 31, 32]
vans: [4, 13, 21, 27]
loud: [2, 11, 28]
by-law: floors-in-pairs
witnesses:
  - room: 36
    name: The elder Miss Crake
    beat: [29, 30, 36, 31, 32]
    floors: 2 together
    says: Two rotten floors along 29, 30, 36, 31, 32, side by side. We have all come to watch. She is over there.
  - room: 28
    name: The landlord’s tenant
    block: [31, 36, 35, 34, 33, 32]
    floors: at least 2
    says: AT LEAST TWO FLOORS ARE ROTTEN ON THAT BLOCK! I’VE JUST MOVED IN!
  - room: 30
    name: Miss Plumb
    distance: 4
    says: Four alleys from here. I am not allowed to wish you luck, so I have measured it twice.
  - room: 22
    name: Mr Pym
    block: [1, 6, 17, 18, 7]
    floors: 2
    says: That block has exactly two rotten floors. I may tell you that the wicker has been ordered.
  - room: 2
    name: Mrs Pell
    beat: [3, 11, 12, 13]
    vans: odd
    says: AN ODD NUMBER OF VANS IN 3, 11, 12 AND 13, DEAR! I’VE PRESSED HIS GOOD SHIRT, IN CASE!
  - room: 3
    name: Big Olga
    beat: [11, 3, 4, 13, 14]
    vans: more than floors
    says: More vans than rotten floors from 11 round to 14. Pass, will you? I can’t make another basket.
  - room: 11
    name: Miss Ferrule
    habit: true
    floors: 1
    says: EXACTLY ONE ROTTEN FLOOR NEXT DOOR TO HIM, AS ALWAYS! NOW GO AND FETCH HIM FOR ME!
ending: >-
  The chalk hit him in the breast pocket, and rang. Mr Pym wrote "Pass" as though it were coming out of his
  wages. Mr Dunnock got out the little box, and stood there with the hearthrug slipping off him.

  "I do not ask twice," he said. "You did not ask once," said Miss Ferrule. "You were on the wrong side of
  the clock." So he asked. She said that it was adequate, and then she had to borrow my handkerchief.
