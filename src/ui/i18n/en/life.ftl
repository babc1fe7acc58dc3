## Life

life-welcome = Let's play the Game of Life!
life-entries =
    1.- Generate a random world
    2.- Run
    3.- Load an initial state
    4.- Quit
life-help = A live cell survives with two or three live neighbours, and a dead one comes to life with exactly three. Make a world with 1, or load one with 3, then watch it with 2.
life-ask-side = Cells per side, from 4 to 20:
life-offer = Give a pattern file (RLE, .cells, Life 1.05 or 1.06, or a matrix of 0s and 1s), or one of these: { $names }.
life-ask-file = File or pattern:
life-title-random = A random world
life-title-load = Load an initial state
life-field-side = Cells per side
life-field-file = File
life-field-pattern = Or a pattern
life-caption = Generation { $generation }, population { $population }, { $rule } { $place }
life-plane = on the plane
life-board = on a { $size } board
life-torus = on a { $size } torus
paused = paused
life-not-shown = At { $size } cells it is too large to show. "flota life run --format rle" prints it.
random-instead = There is no current world yet, so this one is random.
no-such-pattern = There is no file or pattern "{ $name }". The built-in patterns are { $names }.
picture-too-large = The picture would be { $size } cells, past the limit of { $millions } million. Use --format rle.
not-a-chance = It must be a number from 0 to 1, such as 0.3.
bad-gzip = { $path } is a gzip file that is damaged or cut short.
life-unsupported = flota does not run { $what ->
    [mcell] MCell files. Save the pattern as RLE in Golly
    [zip] zip archives. Unzip the file first
    [multi-state] multi-state patterns ("{ $text }"). It runs two-state rules such as B3/S23
    [non-totalistic] non-totalistic rules ("{ $text }"). It runs rules such as B3/S23
    [neighbourhood] rules with another neighbourhood ("{ $text }"). It runs rules such as B3/S23
    [birth-on-zero] B0 rules ("{ $text }"), in which empty space comes alive
    [topology] the topology of "{ $text }". It supports the plane, dead edges (:P20,20) and the torus (:T20,20)
   *[named-rule] the rule "{ $text }". It runs two-state rules such as B3/S23
    }.
life-bad-rule = "{ $text }" is not a rule. Write one as B3/S23, with counts from 0 to 8, or with a board as B3/S23:T20,20.
life-bad-line = "{ $text }" should have two whole numbers, as in x = 3, y = 3 or #P -1 2.
life-unexpected = "{ $text }" is neither a live cell nor a dead one in this format.
life-empty-cell = A cell is empty. Write 0 for a dead cell and 1 for a live one.
life-ragged = This row has length { $found }, and the first has length { $expected }.
life-wrong-size = The matrix is { $size }, which is not the size that this line gives.
life-no-pattern = This is not a pattern. flota reads RLE, .cells, Life 1.05 and 1.06, and matrices of 0s and 1s.
life-too-far = A count or position is beyond the limit of { $most }.
life-too-large = Cell by cell, the world is past the memory limit of { $tiles } tiles of 64×32. On the plane, "--engine hash" runs more and "--format mc" prints it. Otherwise run fewer generations, or a smaller pattern or board.
life-does-not-fit = The { $size } pattern does not fit on the { $board } board where it is placed.
life-mend-flags = Give a larger --size, or --edges none.
life-mend-file = Correct the board in the file's rule, or its position.
life-no-size = The pattern is on the plane, so edges need a size: add --size.
life-random-too-large = A random world has at most { $most } cells per side.
