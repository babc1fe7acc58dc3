## The menu

menu-title = HUNDIR LA FLOTA
menu-entries =
    1.- Play a game
    2.- Play in debug mode
    3.- Replay the last game
    4.- Edit the game settings
    5.- Show the game settings
    6.- Show the statistics
    7.- Quit the game
menu-letters =
    B Barquitos for two   V Game of Life   O Options   F Firing   ? Rules
    T Today's puzzle   S The computer's strategy   Y Your habits
    H Invite a friend on another computer   J Join a friend
menu-continue = C Continue the unfinished game
menu-continue-short = C Continue the game
menu-more =
    T Today's puzzle
    N New game with other rules
    B Barquitos for two
    H Invite a friend (network)
    J Join a friend (network)
    P Past games
    Y Your habits
    S The computer's strategy
    D Watch a demo
    V Game of Life
    ? How to play
menu-status = Settings in force
menu-unfinished = Unfinished: { $title }, turn { $turn } · { $opponent }
menu-unfinished-network = Unfinished: a game across a network
title-settings = Game settings
title-other-game = A game with other rules. The saved ones stay as they are
title-games = Past games: { $number } of { $all }
kept-in = Settings and games are kept in
field-rules = { $rules ->
    [sonar] Ships of one cell. A miss tells the distance to the nearest.
    [barquitos] Long ships that may not touch, not even at a corner.
   *[classic] Long ships that may touch.
    }
field-ships = The ships that each side hides: up to half the cells.
field-fleet = The length of each ship, such as 4,3,3,2.
field-opponent = { $opponent ->
    [easy] Fires at random.
    [normal] Follows its clues, as a casual player does.
    [hard] Always fires where a ship is likeliest.
    [expert] Also weighs what each shot will tell it.
    [master] Learns where you put your ships, and hides its own well.
   *[human] A second person, at this keyboard.
    }
field-lang = The language of every screen and message.
field-firing = { $firing ->
    [again] A hit or a sinking earns another shot.
    [salvo] One shot for each of your ships afloat, all chosen before any lands.
   *[single] One shot each, in turn.
    }
field-your-name = Your name
field-name = What you are called in games and in their logs. It may be left empty.
field-second-name = Second person
field-second-name-is = The other person's name, if the opponent is one. It may be left empty.
menu-prompt = Your choice:
no-such-entry = "{ $text }" is not on the menu. Type the number or letter of an entry.
form-help = An empty line keeps the value in brackets, and "quit" changes nothing.
form-size = Board size, from 2 to 26 [{ $now }]:
form-ships = Ships, from 1 to { $most } [{ $now }]:
form-fleet = Ship lengths [{ $now }]:
form-pick = Type one of those { $last } names, or its number.
