## Hints, reasons and the review of a game

percent = { $number }%
chance-exact = { $percent }
chance-near = about { $percent }
chance-rough = roughly { $percent }, ±{ $margin } points
reason = Why { $cell }: { $because }
hint = Hint: { $cell }, because { $because }
hint-further = Then { $cells }.
why-with-chance = { $motive } (chance of a hit: { $chance }).
why-sounding = it is there only to take a reading: it cannot hit, but will narrow down where the ships are.
why-sounding-in-salvo = it is there only to take a reading: it cannot hit, but tells what the rest of the salvo will not.
why-reading = it is { $distance } from { $centre }, just where the sonar found a ship, and even a miss narrows the search
why-crossing = the readings at { $one } and { $other } both point to it
why-gap = it fills the gap between the hits at { $one } and { $other }
why-extends = it extends the line of hits that ends at { $hit }
why-likely-side = the ship hit at { $hit } must go on somewhere, and no side is likelier
why-useful-side = it tries one side of the hit at { $hit }, the one where a miss helps most to find the other ships
why-probe-border = the ship hit at { $hit } may reach it, and it wastes no shot on water that sinking the ship clears anyway
why-probe-search = the ship hit at { $hit } may reach it, and this far out the shot also searches for the other ships
why-probe-last = the ship hit at { $hit } is long enough to reach it, so it tests that way as well as a nearer cell
why-spread = it covers water that the rest of the salvo does not
why-certain = there must be a ship there (100%).
why-likeliest = no cell is likelier to hold a ship
why-placements = no cell has more ways for a ship to lie across it: { $placements }
why-placements-hit = it lies under { $placements } of the ship positions that fit the hits
why-informative = its reading will tell much about where the ships are, even if it misses
why-hunt = it does the most to corner the shortest ship afloat, of { $length ->
    [one] 1 cell
   *[other] { $length } cells
    }, the hardest to find
why-long-ships = a long ship may well lie there, and sinking one clears the water around it
why-elimination = only one-cell ships are left, and it is as good as any of the { $among } open cells
why-finish = it follows up an earlier hit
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
keys-games = *↑ ↓* choose  *Enter/click* replay  *Esc* back
button-again = Play again
button-replay = Replay
button-menu = Menu
button-next-level = Try { $level }
button-quit = Quit
try-next-level = Well played. Ready for the next level, *{ $level }*?
review-accuracy = { $who ->
    [named] { $n }'s accuracy
    [you] Accuracy
   *[player] Player { $n }'s accuracy
    } { $accuracy }: shots averaged { $mean } to hit; the best cells, { $best }.
review-since = (From turn { $turn } on.)
review-worst = Worst shot: { $cell } on turn { $turn }, at { $chance }, when { $other } had { $best }.
review-no-worst = Worst shot: none. Every shot had the best odds.
some-estimated = Some of these chances are estimates, each within about { $margin }.
column-chance = Chance
column-best_cell = Best cell
column-best_chance = Its chance
about-analyze = Review games: each shot's chance beside the best one's
example-analyze = flota analyze --format csv
