## The charts of the statistics

chart-turns = Partidas según su duración
chart-won = ganadas
chart-lost = perdidas
chart-form = Últimos resultados
form-won = G
form-lost = P
title-stats = Estadísticas
stats-scope = Contra el ordenador

## The record, the bests and the accuracy

chart-levels = Ganadas-perdidas por nivel
chart-bests = Mejores marcas
best-level = Mejor nivel vencido
best-streak = Más victorias seguidas
best-shots = Menos disparos, { $rules ->
    [sonar] sonar
    [barquitos] Barquitos
   *[classic] clásica
    }
bests-none = Gana al ordenador para estrenarlas.
recent-results = Resultados
recent-accuracy = Puntería
recent-grading = Valorando tus disparos…
recent-ungraded = no hay disparos que valorar
recent-mean = { $mean } en { $games ->
    [one] una partida
   *[other] { $games } partidas
    }
recent-rising = { $mean }, al alza
recent-falling = { $mean }, a la baja
recent-steady = { $mean }, estable
