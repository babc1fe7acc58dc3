## The charts of the statistics

chart-turns = Partidas según su duración
chart-won = ganadas
chart-lost = perdidas
chart-form = Últimos resultados
form-won = G
form-lost = P
title-stats = Estadísticas
stats-scope = Contra el ordenador
