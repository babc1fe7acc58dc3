## The charts of the statistics

chart-turns = Games by turns
chart-won = won
chart-lost = lost
chart-form = Recent form, oldest first
form-won = W
form-lost = L
title-stats = Statistics
stats-scope = Against the computer
