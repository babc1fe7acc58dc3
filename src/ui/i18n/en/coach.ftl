## Hints, reasons and the review of a game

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
why-informative = it best balances the chance of a hit ({ $chance }) with what the answer will tell.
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
