# Everything that a player reads, in English. A test checks the code against this file.
# $who is "you", "computer", "player", "demo" or "named", and $n is the side's name or else its number.

decimal-mark = .

## Boards

title-sonar = Hundir la flota (sonar)
title-barquitos = Barquitos
title-classic = Classic Battleship
heading-placing = { $title }: placing the ships
heading-start = { $title }: the two fleets
heading-turn = { $title }: turn { $turn }
heading-turn-of = { $title }: turn { $turn } of { $limit }
heading-over = { $title }: game over
board-title = { $who ->
    [named] { $n }'s fleet
    [you] Your fleet
    [computer] Enemy fleet
    [demo] Computer { $n }'s fleet
   *[player] Player { $n }'s fleet
    }
afloat-count = Afloat: { $afloat } of { $all }
afloat-lengths = Afloat: { $lengths }
afloat-none = Afloat: none
recent-shots = Latest:
opponent-is = Opponent: { $name }
two-players = Two players
player-number = Player { $n }
waiting-for = { $who ->
    [named] Waiting for { $n }…
   *[other] Waiting for the other side…
    }
cut-off-host = No connection. Waiting for your friend to come back…
cut-off-guest = No connection. Calling the host again…
connected-again = Connected again.
title-host = Invite a friend
title-join = Join a friend
button-host = Invite
button-join = Join
field-address = Address
field-address-is = What follows "flota join" on your friend's screen, such as 192.168.1.20.
field-code = Code
field-code-is = What follows "--code" on your friend's screen.
lobby-tell = Your friend runs this line, or presses J in the menu and types its address and code:
lobby-several = This computer has several addresses. If one fails, try the next.
lobby-firewall = You must both be on the same network, and this computer's firewall must let flota use port { $port }.
lobby-waiting = Waiting for your friend…
lobby-next-game = The next game starts once your friend also chooses to play again. If they have left, you can leave too.
ctrl-c-leaves = (Ctrl-C leaves.)
lobby-calling = Calling { $address }…
no-hints = There are no hints in a game across a network.
bad-code = A code is 1 to { $most } letters and digits, as on the host's screen.
bad-address = Give a name or an address, with or without a port: 192.168.1.20 or laptop:7474.
bad-bind = Give an IP address of this computer, such as 127.0.0.1.
port-in-use = Port { $port } is in use, perhaps by another flota. Close that one, or for a new game use --port 0.
not-own-address = That address is not one of this computer's. Check --bind, or leave it out.
cannot-listen = Cannot listen on port { $port }: { $cause }. Try another with --port.
join-unknown-name = No computer is called "{ $host }". Check the spelling, or use the numbers on the host's screen.
join-nobody-there = Nobody is hosting at { $host }, port { $port }. Check that "flota host" is running there, and the address and port.
join-no-answer = No answer from { $host }. Check the address, that you are on the same network, and that its firewall lets port { $port } in.
join-not-flota = Something answers at { $host }, port { $port }, but it is not a flota host. Check the port.
join-wrong-code = The host refused the code. Check it against the host's screen.
join-other-version = The host's flota plays in a way that this one does not know. Update both to the same version.
join-busy = The host is in a game already. If it is yours, go on with "flota resume".
versus = { $one } against { $two }
ship-count = { $ships ->
    [one] one ship
   *[other] { $ships } ships
    }
placed-count = Placed: { $placed } of { $all }
to-place = To place: { $lengths }
mark-ship = S
mark-miss = o
mark-hit = x
mark-sunk = #

## What happens

fired = { $who ->
    [named] { $n } fires at { $cell }:
    [you] You fire at { $cell }:
    [computer] The computer fires at { $cell }:
    [demo] Computer { $n } fires at { $cell }:
   *[player] Player { $n } fires at { $cell }:
    }
result-miss = MISS!
result-near = MISS! The nearest ship is { $distance } away.
result-far = MISS! The nearest ship is 10 or more away.
result-hit = HIT!
result-sunk = SUNK!
result-sunk-ship = SUNK! A ship of { $length } cells, { $ship }.
fired-several = { $who ->
    [named] { $n } fires:
    [you] You fire:
    [computer] The computer fires:
    [demo] Computer { $n } fires:
   *[player] Player { $n } fires:
    }
brief-miss = miss
brief-near = { $distance } away
brief-far = far
brief-hit = HIT
brief-sunk = SUNK
end-fleet = { $who ->
    [named] { $n } wins on turn { $turns }!
    [you] You win! You sank the enemy fleet on turn { $turns }.
    [computer] You lose: the computer sank your fleet on turn { $turns }.
    [demo] Computer { $n } wins on turn { $turns }.
   *[player] Player { $n } wins on turn { $turns }!
    }
end-limit = { $who ->
    [named] { $n } wins: the { $turns } turns are up.
    [computer] You lose: your { $turns } turns are up.
   *[demo] Computer { $n } wins: the { $turns } turns are up.
    }
end-resign = { $who ->
    [named] { $n } wins: the other player resigned.
    [computer] You resigned, so the computer wins.
    [you] You win: the other side resigned.
   *[player] Player { $n } wins: the other player resigned.
    }
end-forfeit = { $who ->
    [you] You win: the bot broke the protocol, and forfeits.
    [named] { $n } wins: the other side forfeits.
   *[player] Player { $n } wins: the other side forfeits.
    }
end-cheat = You win: the other side lied, broke the rules, or did not show its fleet.
percent = { $number }%
chance-exact = { $percent }
chance-near = about { $percent }
chance-rough = roughly { $percent } (±{ $margin } points)
reason = Why { $cell }: { $because }
hint = Hint: { $cell }, because { $because }
hint-further = Then { $cells }.
why-spread = it covers what the rest of the salvo does not, and its chance of a hit is { $chance }.
why-certain = there must be a ship there (100%).
why-likeliest = no cell is likelier to hold a ship ({ $chance }).
why-placements = no cell lies under more possible ship positions ({ $placements }), and its chance of a hit is { $chance }.
why-placements-hit = it best fits the hits so far, lying under { $placements } of the ship positions that explain them, and its chance of a hit is { $chance }.
why-informative = it best balances the chance of a hit ({ $chance }) with what the answer will tell ({ $bits } bits).
why-hunt = it does the most to corner the shortest ship, of length { $length }, and its chance of a hit is { $chance }.
why-long-ships = it suits a long ship, whose sinking clears the water around it, and its chance of a hit is { $chance }.
why-elimination = only one-cell ships are left, and it looks the likeliest ({ $chance }) of the { $among } open cells.
why-finish = it follows up an earlier hit, and its chance of another is { $chance }.
why-anywhere = { $among ->
    [one] it is the only cell left.
   *[other] it was drawn at random from { $among } open cells.
    }
why-ring = { $among ->
    [one] it is the only open cell { $distance } away from { $centre }.
   *[other] it is one of the { $among } open cells { $distance } away from { $centre }.
    }
why-beside = { $among ->
    [one] it is the only open cell beside a hit.
   *[other] it is one of the { $among } open cells beside a hit.
    }
why-line = { $among ->
    [one] it is the only open cell that extends a line of hits.
   *[other] it is one of the { $among } open cells that extend a line of hits.
    }
game-saved = Saved as game { $number }.
game-kept = The game is saved. Continue it with "flota resume", or with C in the menu.
game-kept-in-menu = The game is saved. Continue it with C.
game-kept-with-bot = The game is saved. Continue it with "flota resume --bot COMMAND".
loop-needs-terminal = --loop does nothing here: it only repeats on a terminal.
does-nothing-without = { $flag } does nothing without { $needed }.
delay-needs-animation = --delay does nothing here: it only sets the pace of an animation.
second-name = A second --name
a-rule-flag = A flag that chooses the rules
game-not-filed = The game is on disk, but could not be filed. "flota resume" files it.
game-discarded = The unfinished game was deleted. It was on turn { $turn }.
nothing-kept = The firing had not begun, so there is no game to resume.
edited-log-kept = The log has been edited, and is rewritten in flota's own form. The edited one is kept as { $path }.
new-seed = The log's seed cannot be read, so the game goes on with a new one.
ships-lowered = A { $side }×{ $side } board has room for { $ships } ships, so that is how many there are.
cannot-be-won = Warning: with more than { $limit } ships, this game cannot be won in its { $limit } turns.
demo-instead = No game has been played yet, so this is a demo of the computer against itself.

## Questions

ask-column = Column? (or a cell such as B2)
ask-row = Column { $column }. Row?
ask-row-how = (its number)
ask-shot = { $who ->
    [named] { $n }'s shot.
    [you] Your shot.
   *[player] Player { $n }'s shot.
    }
ask-salvo = { $who ->
    [named] { $n }'s salvo, shot { $number } of { $all }.
    [you] Your salvo, shot { $number } of { $all }.
   *[player] Player { $n }'s salvo, shot { $number } of { $all }.
    }
ask-ship = { $length ->
    [one] Ship { $number }.
   *[other] Ship { $number }, of { $length } cells.
    }
ask-ship-cell = Cell { $number } of { $length }.
ask-start = Ready?
how-to-adjust = Start with this fleet, deal another, or pick a ship up and move it.
how-to-place-one = Type a cell such as { $cell }, or several. "auto" places the rest; "undo" goes back.
how-to-place-long = Type { $ship }, "{ $cell } { $way ->
    [right] right
   *[down] down
    }" or one cell at a time. Also: "auto", "undo", "help".
press-enter = Press Enter to continue.
hide-fleet = Your fleet is ready. Press Enter to hide it.
hand-over = { $who ->
    [named] Hand the keyboard to { $n }.
   *[player] Hand the keyboard to player { $n }.
    }
play-again = Play again? (y/N)
yes-or-no = Answer y for yes, or n for no.
ask-next = Enter for the next turn, q to leave:
replay-help = This is a replay. An empty line shows the next turn, and q leaves it.

## The full screen. A key is written between asterisks.

keys-fire = *Arrows* aim  *Enter/click* fire  *?* help  or type *C4*, *hint*, *resign*, *quit*
keys-fire-no-hint = *Arrows* aim  *Enter/click* fire  *?* help  or type *C4*, *resign*, *quit*
keys-place = *Arrows* move  *Space* rotate  *Enter/click* place  *Tab* deal a random fleet
keys-place-one = *Arrows* move  *Enter/click* place  *Tab* deal a random fleet
keys-place-words = *?* help  or type *C4*, *auto*, *undo*, *quit*
keys-dealt = *Enter* start  *Tab* deal again  *Arrows* move  *Space/click* pick a ship up
keys-pencil = *Space* pin a reading's ring  *-* shade what is ruled out
keys-heat = *%* odds on/off
keys-salvo = *Backspace* or *undo* takes the last @ back. The last cell fires the salvo.
keys-buttons = *← →* choose  *Enter/click* accept
keys-menu = *Number or letter* choose  *Arrows* move  *Enter/click* accept  *Esc* leave
keys-form = *Enter* { $action }  *Esc* cancel  *↑ ↓* field  *← →* change  or type a value
keys-games = *↑ ↓* choose  *Enter/click* replay  *Esc* back
keys-wait = *Esc* leave
keys-replay-view = *↑ ↓ < >* scroll  *%* odds on/off  *Home/End* start/end
escape-again = Press Esc again to leave.
enter-again = Press Enter again to fire.
pin-needs-reading = To pin a ring, put the cursor on the number of a miss.
banner-victory = VICTORY!
banner-defeat = DEFEAT
button-again = Play again
button-replay = Replay
button-menu = Menu
button-next-level = Try { $level }
button-quit = Quit
button-save = Save
button-play = Play
button-generate = Generate
button-load = Load
try-next-level = Well played. Ready for the next level, *{ $level }*?
keys-other-board = *Tab* other board
keys-continue = *Enter* continue
keys-scroll = *Enter* continue  *↑ ↓* scroll
keys-replay = *q* leave  *← →* turns  *Space* play/pause  *+ -* pace ({ $state })
preview-fits = { $ship } fits.
ring-near = When { $cell } was fired at, a ship was on the ring ○ at distance { $distance }, and none nearer.
ring-far = When { $cell } was fired at, no ship was afloat within 9 steps of it.
heat-scale = Chance of a hit: { $shades } up to { $full }. At { $cell }: { $here }.
shading = The shading { $shades } shows how likely the other side thinks a ship is there.
review-accuracy = { $who ->
    [named] { $n }'s accuracy
    [you] Accuracy
   *[player] Player { $n }'s accuracy
    } { $accuracy }: shots averaged { $mean } to hit; the best cells, { $best }.
review-since = (From turn { $turn } on.)
review-worst = Worst shot: { $cell } on turn { $turn }, at { $chance }, when { $other } had { $best }.
review-no-worst = Worst shot: none. Every shot had the best odds.
chart-turns = Games by turns
chart-won = won
chart-lost = lost
chart-form = Recent form, oldest first
form-won = W
form-lost = L

## Refused answers

bad-cell = "{ $text }" is not a cell. Type a column and a row, such as B2, or "help".
bad-column = There is no column { $text }: columns go from A to { $last }, or from 1 to { $side }.
other-alphabet = That { $text } is a letter of another alphabet. Type the column with a Latin keyboard, or by its number.
bad-row = There is no row { $text }: rows go from 1 to { $side }.
bad-crooked = { $a } and { $b } are not in the same row or column, and a ship must be straight.
shot-off-board = { $cell } is off the board.
shot-repeated = { $cell } has already been fired at.
shot-count = { $wanted ->
    [one] Give one cell.
   *[other] Give { $wanted } cells.
    }
already-chosen = { $cell } is in this salvo already. "undo" takes the last cell back.
already-hinted = The hint has been given already.
shot-game-over = The game is already over.
ship-off-board = The ship would run off the board.
ship-surplus = { $ship } is one too many: no ship of length { $length } is left to place.
ship-wrong-length = The ship to place now has length { $wanted }, not { $given }: the longest go first.
ship-overlaps = That place is taken by the ship at { $other }.
ship-touches = Ships may not touch, and that would touch the one at { $other }.
ship-touches-corner = Ships may not touch, not even at a corner, and that would touch the one at { $other }.
ship-detached = { $cell } does not extend this ship. Add a cell at either end, or type "undo".
ship-cramped = There is no room for a ship of { $length } cells through { $cell }.
ship-blocks-rest = That would leave no room for the other ships.
fleet-incomplete = { $missing ->
    [one] One ship of the fleet is missing.
   *[other] { $missing } ships of the fleet are missing.
    }
fleet-no-room-left = No room was found for the remaining ships. Type "undo" and move one.
nothing-to-undo = There is nothing to undo yet.
only-while-placing = That is for placing ships. Type a cell to fire at.
only-while-firing = That is for once the firing has begun. Place a ship, or type "quit".
line-too-long = That line is longer than { $most } characters, so it was skipped.

## Refused settings

rules-ship-count = On a { $side }×{ $side } board, a fleet has from 1 to { $most } ships.
rules-ship-length = { $most ->
    [one] Under sonar rules every ship has one cell.
   *[other] On a { $side }×{ $side } board, a ship has from 1 to { $most } cells.
    }
rules-crowded = The fleet covers { $cells } cells, and a { $side }×{ $side } board allows { $most }. Choose a larger board or a smaller fleet.
rules-impossible = It is impossible to fit that fleet on a { $side }×{ $side } board. Choose a larger board or a smaller fleet.
rules-none-found = No arrangement of that fleet was found on a { $side }×{ $side } board, though there may be one. Choose a larger board or a smaller fleet.
choice-ships-for = A number of ships is for the sonar rules. For { $rules }, give the fleet's lengths: --fleet 4,3,3,2.
choice-fleet-for-sonar = A fleet of lengths is for the barquitos and classic rules. For sonar, give the number of ships: --ships 5.
not-in-range = It must be a whole number from { $least } to { $most }.
not-a-count = It must be a whole number, 1 or more.
not-a-fleet = It must be the ships' lengths, such as 4,3,3,2.
not-a-seed = It must be a whole number of up to 15 digits.
not-a-name = It must be from 1 to { $most } printable characters.
not-a-date = It must be a date with the year first, such as 2026-12-25.
too-many-names = --name can be given at most twice: once for each person.
nothing-to-set = Say what to set, such as "flota config set size 8".
bad-lang-variable = FLOTA_LANG is "{ $text }", and it must be es or en.
settings-saved = The settings are saved.
settings-reset = The settings are back to their defaults.
settings-set-aside = The settings file could not be read, and is kept as { $path }.

## Files

at-line = { $path }, line { $line }: { $cause }
log-no-header = This is not a game log: it has no header such as format,time,rules,size.
log-no-rows = There are no rows under the header.
log-missing-column = The column "{ $column }" is missing.
newer-format = The file has format { $format }, from a newer flota. Update flota to open it.
bad-value = "{ $found }" is not a valid value for { $name }.
log-contradicts = The column { $column } says "{ $found }", but the rules and the rows above give "{ $expected }".
log-early-end = The log ends the game here, but by the rules it goes on.
log-not-revealed = The game ends fairly, but one fleet is missing.
wire-damaged = { $path } is damaged, so that network game cannot go on. "flota resume --discard" deletes it.
wire-makes-no-sense = That network game's .wire file is damaged, so it cannot go on. "flota resume --discard" deletes it.
wire-missing = That network game cannot go on without its .wire file. "flota resume --discard" deletes it.
log-several-games = A second game starts here. To add a CSV of many games, move it out of the data directory and run "flota import" on it.
log-out-of-order = A ship is placed after the firing has begun, so the rows have been sorted or moved. Put them back in the order in which they were written.
log-maybe-sorted = If the rows have been sorted or filtered, undo that.
log-too-large = { $path } is larger than the limit of { $limit } for one game. If it is a CSV of many, in the data directory, move it out and run "flota import" on it.
no-fleets = There is no fleet in the file. Write one on each line, as in A1-A5,C1-C4.
cannot-write-flag = Cannot write { $path }: { $cause }. Choose another place with { $flag }.
settings-not-toml = "{ $text }" is not valid TOML. Set each key once, as in size = 8 or rules = "sonar".
settings-unknown-key = There is no setting "{ $key }". There are rules, size, ships, fleet, opponent, lang, name and firing.
settings-repeated-key = { $key } is set twice.
mend-settings = Correct that line, or run "flota config reset".
log-unfinished = { $path }, line { $line }: The game is unfinished, and showing it would give the hidden fleet away. "flota resume" continues unfinished games.
too-large = { $path } is larger than the limit of { $limit } for such a file.
file-not-text = { $path } has zero bytes, as UTF-16 without a byte order mark does. Save it as UTF-8.
input-not-text = The input has zero bytes, as UTF-16 without a byte order mark does. Send it as UTF-8.
cannot-read = Cannot read { $path }: { $cause }.
cannot-write = Cannot write { $path }: { $cause }. Put that right, or choose another folder with --data-dir.
cannot-print = Cannot write the output: { $cause }.
cannot-read-input = Cannot read the input: { $cause }.
no-home = This system names no data directory. Choose one with --data-dir or FLOTA_DATA_DIR.
io-not-found = there is no such file or folder
io-denied = permission denied
io-read-only = the disk is read-only
io-full = there is no space left
io-not-a-folder = there is a file where a folder should be
io-is-a-folder = it is a folder
endless-line = The input has a line of over a million characters. Give one answer on each line.
input-ended = The input ended before the game did.
logs-left-out = { $count ->
    [one] One damaged log was left out. Correct it, or move it elsewhere.
   *[other] { $count } damaged logs were left out. Correct them, or move them elsewhere.
    }
passed-over = A damaged game was passed over. { $cause }
nothing-to-resume = There is no unfinished game to resume. Start one with "flota play".
nothing-free-to-resume = There is no game to resume, other than those being played elsewhere right now.
no-games = No game has been finished yet. Start one with "flota play".
no-games-in-menu = No game has been finished yet. Start one with 1.
no-games-against-computer = No game against the computer has been finished yet.
no-such-game = There is no game or file "{ $game }". "flota games" lists the games.
no-such-source = There is no file or folder "{ $path }", so nothing was imported.
no-such-id = There is no game "{ $id }" in { $path }. "flota games" with that name lists them.
no-games-there = There is no game in { $path }.
which-game = There is a second game in { $path }. Say which to show with --game ID.
no-such-unfinished = There is no unfinished game "{ $name }". "flota games --unfinished" lists them.
game-is-being-played = That game is being played elsewhere right now.
resume-needs-bot = That game is against a bot, and a log never starts a program. Continue it with "flota resume --bot COMMAND".
no-bot-game-to-resume = There is no unfinished game against a bot.
no-bot-in-game = --bot does nothing here: that game is not against a bot.
copy-counts-once = { $copy } is a copy of { $original }, so the game counts once.
copy-deleted = { $copy } was deleted, since all of it is in { $original }.
subfolder-needs-import = { $path } is a folder, so its games do not count. Add them with "flota import".
subfolder-not-read = { $path } is a folder inside a folder, and is not read unless it is named too.
unfinished-not-imported = The unfinished games in { $path } are not imported.
not-against-levels = { $count ->
    [one] One game is not against a level of flota's, and is not counted.
   *[other] { $count } games are not against a level of flota's, and are not counted.
    } Use --opponent or --by opponent.

## Analysis and bots

some-estimated = Some of these chances are estimates, each within about { $margin }.
not-a-command = It must be a program and its arguments, with every quote closed, after an optional NAME= of up to 24 characters.
cannot-start-bot = Cannot start the bot "{ $program }": { $cause }. It is run without a shell, so name the interpreter, as in --bot "python3 bot.py".
no-threads = Cannot start that many threads ({ $cause }). Try a lower --jobs.
bot-forfeits = The bot "{ $bot }" forfeits: { $cause }
bot-ignores-place = The bot "{ $bot }" did not answer "place" in time, so it gets random fleets.
forfeit-repeat = it fired at a cell twice. Does it remember its shots, and forget them at each "new"?
forfeit-nonsense = its answer was not what was asked for: a cell of the board, as many cells as "fire shots=N" says, or a legal fleet. Does it print anything else? Debugging output belongs on standard error.
forfeit-exit = it ended without answering. Did it crash? It must read lines, game after game, until its input ends.
forfeit-timeout = it did not answer in time. Did it flush its output? If it is just slow, raise --timeout or --start-timeout.
duel-needs-two = A duel needs two or more of --level and --bot, as in "flota duel --level hard --level expert".
logs-folder-in-use = { $path } has logs in it already. Give --logs an empty or new folder.
who-beat-whom = Wins of each row's player against each column's:
bot-no-game = No game is in progress. Start one with a line such as "new sonar 8 1,1,1".
bot-bad-start = "{ $line }" starts no game. Give the rules, a size from 2 to 26 and the ships' lengths: "new sonar 8 1,1,1".
bot-malformed = "{ $line }" was dropped: it is malformed, or not for this board and these rules.
bot-contradiction = "{ $line }" was dropped: it contradicts the board or the earlier results.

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
life-keys = *Space* pause  *n* step  *+ -* pace  *Arrows* pan  *q* quit
paused = paused
life-empty = The world has died out.
life-still = The world is stable: it will never change again.
life-repeats = The world repeats, with period { $period }.
life-part-shown = Only part of this { $size } world is shown. The arrows show the rest while it runs.
life-not-shown = At { $size } cells it is too large to show. "flota life run --format rle" prints it.
random-instead = There is no current world yet, so this one is random.
no-such-pattern = There is no file or pattern "{ $name }". The built-in patterns are { $names }.
picture-too-large = The picture would be { $size } cells, past the limit of { $millions } million. Use --format rle.
not-a-chance = It must be a number from 0 to 1, such as 0.3.
bad-gzip = { $path } is a gzip file that is damaged or cut short.
life-unsupported = flota does not run { $what ->
    [macrocell] macrocell files. Save the pattern as RLE in Golly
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
life-too-large = The world is past the memory limit of { $tiles } tiles of 64×32 cells. Run fewer generations, or a smaller pattern or board.
life-does-not-fit = The { $size } pattern does not fit on the { $board } board where it is placed.
life-mend-flags = Give a larger --size, or --edges none.
life-mend-file = Correct the board in the file's rule, or its position.
life-no-size = The pattern is on the plane, so edges need a size: add --size.
life-random-too-large = A random world has at most { $most } cells per side.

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
    H Invite a friend on another computer   J Join a friend
menu-continue = C Continue the unfinished game
menu-continue-short = C Continue the game
menu-more =
    N New game with other rules
    B Barquitos for two
    H Invite a friend (network)
    J Join a friend (network)
    P Past games
    D Watch a demo
    V Game of Life
    ? How to play
menu-status = Settings in force
menu-unfinished = Unfinished: { $title }, turn { $turn } · { $opponent }
menu-unfinished-network = Unfinished: a game across a network
title-settings = Game settings
title-other-game = A game with other rules. The saved ones stay as they are
title-games = Past games: { $number } of { $all }
title-stats = Statistics
stats-scope = Against the computer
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

## Tables

column-games = Games
column-won = Won
column-lost = Lost
column-win_percent = Win rate, %
column-won_turns_mean = Mean turns to win
column-won_turns_max = Most turns to win
column-won_turns_min = Fewest turns to win
column-lost_turns_mean = Mean turns to lose
column-lost_turns_max = Most turns to lose
column-lost_turns_min = Fewest turns to lose
column-cells_mean = Mean cells on the board
column-ships_mean = Mean ships
column-game = Game
column-finished = Finished
column-rules = Rules
column-size = Size
column-ships = Ships
column-fleet = Fleet
column-opponent = Opponent
column-winner = Winner
column-reason = Reason
column-turns = Turns
column-lang = Language
column-turn = Turn
column-player = Player
column-cell = Cell
column-result = Result
column-chance = Chance
column-best_cell = Best cell
column-best_chance = Its chance
column-shooter = Shooter
column-mean = Mean shots
column-std_error = Standard error
column-min = Fewest
column-median = Median
column-p95 = 95th percentile
column-max = Most
column-ms_per_shot = ms per shot
column-forfeits = Forfeits
column-seed = Seed
column-shots = Shots
column-forfeit = Forfeit
column-name = Name
column-name1 = Player 1
column-name2 = Player 2
column-player1 = Player 1
column-player2 = Player 2
column-hints = Hints
column-firing = Firing
column-day = Day
column-month = Month
column-rank = Rank
column-win_low = From, %
column-win_high = To, %
column-imported = Imported
column-duplicates = There already
column-damaged = Damaged
word-hard = hard
word-expert = expert
word-miss = miss
word-hit = hit
word-sunk = sunk
word-repeat = repeated a shot
word-nonsense = nonsense
word-exit = exited
word-timeout = timed out
word-classic = classic
word-easy = easy
word-human = human
word-you = you
word-computer = computer
word-first = player 1
word-second = player 2
word-fleet = all sunk
word-limit = limit
word-resign = resigned
word-forfeit = forfeit
word-cheat = cheat
word-remote = remote
word-single = one shot
word-again = again on a hit
word-salvo = salvo
word-es = español
word-en = English

## The command line

usage-command = There is no command "{ $text }".
usage-argument = "{ $text }" was not expected here.
usage-no-value = { $flag } needs a value.
usage-value = "{ $text }" is not valid for { $flag }.
usage-twice = { $flag } can only be given once.
usage-conflict = { $flag } cannot be used together with { $other }.
usage-missing = { $flag } is missing.
usage-not-text = An argument is not valid text.
usage-other = That command line was not understood.
usage-values = The values are: { $values }.
usage-suggestion = Did you mean "{ $text }"?
usage-see-help = Add --help to see how it is used.

man-exit = EXIT STATUS
man-exit-codes =
    0    done: won, lost, quit, or the output pipe was closed
    1    failed: a missing or faulty file, nothing to resume, a disk error
    2    wrong usage, or a refused setting
    3    the input ended before the game did
    4    a report was printed, but damaged logs were left out of it
    130  interrupted
help-usage = Usage
help-any-options = { "[" }OPTIONS]
help-any-command = { "[" }COMMAND]
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-global = General options
help-examples = Examples

about = Battleship for the terminal. With no command, it opens the menu
about-play = Play a game, and log it
about-debug = Play with the computer's ships and reasons shown; nothing is saved
about-resume = Continue the last unfinished game
about-replay = Watch a finished game again, turn by turn
about-log = Print game logs as one CSV, or as JSON
about-games = List the games, oldest first
about-stats = Show statistics of the last games
about-import = Add games from logs, a CSV of many, a folder or another data directory
about-duel = Have levels and bots play each other, and rank them
about-host = Invite a friend on another computer to a game
about-join = Join the game that a friend is hosting
about-config = Show or change the settings
about-config-show = Show the settings
about-config-set = Change one setting, or several at once
about-config-reset = Go back to the default settings
about-config-path = Print the data directory
about-analyze = Review games: each shot's chance beside the best one's
about-simulate = Measure the computer's levels, or a bot of your own
about-bot = Be a bot: speak the bot protocol on standard input and output
about-life = Conway's Game of Life. With no command, it opens its menu
about-life-random = Make a random world, and keep it as the current one
about-life-load = Read a pattern, and keep it as the current world
about-life-run = Animate a world, or print it after some generations
about-life-menu = Open the Game of Life's menu
about-rules = Show the rules, the marks and what to type
about-menu = Open the menu
about-completions = Print a completion script for a shell
about-man = Print the manual page
about-help = Show the help of a command

example =
    flota play
    flota play --rules barquitos --opponent human
    flota stats
example-play =
    flota play --size 8 --ships 5
    flota play --rules classic --place auto
example-debug = flota debug --seed 42 --place auto
example-resume = flota resume
example-replay =
    flota replay --auto
    flota replay --demo --seed 42
example-log = flota log --all --format semicolon
example-games = flota games --last 10
example-stats =
    flota stats --rules sonar --format json
    flota stats --by opponent
example-import = flota log --all | flota --data-dir copy import -
example-duel =
    flota duel --level hard --level expert --games 20
    flota duel --level normal --bot "mine=flota bot" --games 4 --each
example-host = flota host --rules barquitos --firing again
example-join = flota join 192.168.1.20 --code K7M2QX
example-config = flota config set size 8
example-config-show = flota config show --format json
example-config-set =
    flota config set lang es
    flota config set --size 8 --ships 5
example-config-reset = flota config reset
example-config-path = flota config path
example-analyze = flota analyze --format csv
example-simulate =
    flota simulate --rules classic --games 200
    flota simulate --games 20 --level hard --bot "flota bot"
example-bot = flota bot --level hard --seed 1
example-life = flota life run gosper-gun
example-life-random = flota life random --size 40x20 --edges wrap
example-life-load = flota life load pulsar
example-life-run =
    flota life run acorn
    flota life run glider --generations 4 --format rle
example-life-menu = flota life menu
example-rules = flota rules barquitos
example-completions = flota completions bash > flota.bash
example-man = flota man > flota.1
example-menu = flota menu --lang es

flag-help = Show this help
flag-version = Show the version
flag-data-dir = Where settings and logs are kept (or FLOTA_DATA_DIR)
flag-lang = The language (or FLOTA_LANG)
flag-color = When to use colour
flag-rules = The rule set
flag-rule_set = The rule set to explain
flag-size = Cells along the board's side, from 2 to 26
flag-ships = The number of ships, under sonar rules
flag-fleet = The ships' lengths, under the other rules
flag-firing = One shot in a go, another after each hit, or one for each ship afloat
flag-bind = The address of this computer to listen on (default: all)
flag-port = The port to listen on; 0 picks a free one (default: 7474)
flag-host-code = The code that lets your friend in (default: a random one)
flag-join-code = The code on the host's screen
flag-address = The host's name or address, as on its screen
flag-own_name = What your friend sees you called
flag-own_place = Your fleet, as A1,C3 or A1-A5,C1-C4; or auto
simulate-fires-singly = A simulation has no second side, so it fires singly. "flota duel" takes --firing.
flag-opponent = Who player 2 is
flag-seed = A number of up to 15 digits that makes the result reproducible
flag-place = Player 1's fleet, as A1,C3 or A1-A5,C1-C4; or auto for everyone
flag-discard = Delete the game instead
flag-game = A game's number, a CSV file, or - for standard input (default: the last game)
flag-games = Games' numbers, CSV files of one game or many, folders, or - for standard input
flag-auto = Go from turn to turn without waiting for a key
flag-loop = Run by itself, and start again at the end; a demo goes on to a new game
flag-delay = Milliseconds between turns with --auto, on a terminal (default: 700)
flag-demo = Watch the computer play against itself
flag-last = Only the last N games
flag-all = Every game that passes the filters
flag-only-rules = Only games under these rules
flag-only-opponent = Only games against this opponent
flag-stats-only-opponent = Only games against this opponent (default: any of flota's levels)
flag-only-size = Only games on a board of this size
flag-since = Only games from this day on, such as 2026-12-25
flag-by = A row for each group of games
flag-output = Write to this file instead of standard output
flag-sources = Logs, CSV files of many games, folders, data directories, or - for standard input
flag-names = Player 1's name; a second one names the other person
flag-name = Your name in games
flag-resume-name = A game from "flota games --unfinished" (default: the one played last)
flag-resume-bot = The program to go on against, in a game against a bot
flag-one-bot = A program to play against, as COMMAND or NAME=COMMAND
flag-bots_place = Ask each bot for its own fleet
flag-start_timeout = Milliseconds for a bot's first answer (default: the timeout)
flag-dialogue = json gives one object on each line, for a program to read
flag-id = Which game to show, of a file or a folder of many
flag-fleets = A file with a fleet on each line, to sink instead of random ones
flag-logs = An empty or new folder, to keep every game's log in
flag-duel-level = A level that takes part; may be repeated
flag-duel-games = How many games each pair plays (default: 100)
flag-unfinished = List the unfinished games instead
flag-format = The format (default: table on a terminal, otherwise csv)
flag-log-format = The format (default: csv)
flag-stats-last = How many games count (default: 1000)
flag-simulate-games = How many fleets each shooter sinks (default: 1000, or those of --fleets)
flag-simulate-level = A level to measure; may be repeated (default: all)
flag-bot = A program that plays, as COMMAND or NAME=COMMAND, run without a shell; may be repeated
flag-jobs = How many threads play the levels' games (default: all cores)
flag-timeout = Milliseconds that a bot has for an answer; 0 waits for ever (default: 5000)
flag-transcripts = A folder for the exchange of each forfeited game
flag-each = One row for each game, instead of a summary
flag-level = How well it shoots (default: expert)
flag-file = A pattern file, - for standard input, or a built-in name such as glider
flag-rule = The rule, which may end in :P20,20 or :T20,20 for a board
flag-extent = The board's size; a pattern is centred on it
flag-edges = What lies beyond the edges
flag-density = The chance that a cell is alive (default: 0.3)
flag-generations = How many generations to run (default when printing: 100)
flag-every = With csv, a row for every K generations (default: 1)
flag-life-run-format = Print the result instead of animating it
flag-life-run-delay = Milliseconds between generations (default: 120)
flag-plain = Keep to the line interface, as a screen reader needs
flag-shell = The shell
flag-key = The setting
flag-value = Its new value
flag-config-set-lang = The language to save
