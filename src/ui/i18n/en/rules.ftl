## The rules screen

rules-sonar =
    Each side hides { $ships ->
        [one] one ship
       *[other] { $ships } ships
    } of one cell on a board of { $side }×{ $side }. Take turns to fire: the first to sink
    the other's fleet wins. A miss tells the distance to the nearest ship afloat, in steps along rows
    and columns (from A1 to C2 is 3). Against the computer you have { $limit } turns.
rules-barquitos =
    Each side hides ships of length { $fleet } on a board of { $side }×{ $side }. Ships are straight and may
    not touch, not even at a corner. Take turns to fire: the first to sink the other's fleet wins.
rules-classic =
    Each side hides ships of length { $fleet } on a board of { $side }×{ $side }. Ships are straight, and they
    may touch. Take turns to fire: the first to sink the other's fleet wins.
rules-marks = Marks
legend-unknown = not fired at
legend-ship = a ship afloat
legend-near = a miss, with a ship 3 away
legend-far = a miss, with none within 9
legend-miss = a miss
legend-hit = a hit
legend-sunk = a sunk ship
legend-clear = too near a ship to hold one
legend-chosen = chosen for the salvo
rules-again = A hit or a sinking earns another shot.
rules-salvo = You fire a salvo: a shot for each of your ships afloat, as in A1 B2 C3.
rules-typing = What to type
rules-cell = a cell     C4, or 3 4 (column, then row), or the column and then the row
rules-place-sonar = ships      a cell, or several at once: A1 C3 H8
rules-place-long = a ship     C4-C7, or C4 down (up, left, right), or one cell at a time
rules-words =
    auto       places your remaining ships at random
    undo       takes back the last cell or ship
    hint       suggests a shot, and says why
    resign     concedes the game
    help, ?    shows this screen
rules-quit = quit       leaves; "flota resume" continues the game later
rules-quit-to-menu = quit       goes back to the menu, where C continues the game
rules-screen = On this screen
rules-screen-keys =
    Arrows     aim, as the mouse does; Enter or a click fires
    Tab        deals a random fleet, or looks at the other board
    { "[" }·] (·)    the cursor, and the last shot
    ·•●■ ◆     after a hint: the odds from low to high, and its cell; % hides them
rules-screen-sonar =
    ○ ◎        the ring of a number, and where two cross; Space pins it: { "{" }3{ "}" }
    -          no ship afloat can be there; the key - shades every such cell
