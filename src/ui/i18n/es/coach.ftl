## Hints, reasons and the review of a game

percent = { $number } %
chance-exact = { $percent }
chance-near = cerca del { $percent }
chance-rough = en torno al { $percent }, ±{ $margin } puntos
reason = Por qué { $cell }: { $because }
hint = Pista: { $cell }, porque { $because }
hint-further = Después, { $cells }.
why-spread = cubre lo que no cubre el resto de la salva, y su probabilidad de acierto es { $chance }.
why-certain = ahí tiene que haber un barco (100 %).
why-likeliest = ninguna casilla tiene más probabilidad de esconder un barco ({ $chance }).
why-placements = por ninguna casilla pasan más posiciones posibles de los barcos: { $placements } (probabilidad de acertar: { $chance }).
why-placements-hit = es la que mejor encaja con los tocados, pues está en { $placements } de las posiciones que los explican (probabilidad de acertar: { $chance }).
why-informative = ofrece el mejor equilibrio entre la probabilidad de acertar ({ $chance }) y lo que revelará la respuesta.
why-hunt = es la que más acorrala al barco más corto, de longitud { $length } (probabilidad de acertar: { $chance }).
why-long-ships = es buen sitio para un barco largo, que al hundirse despeja su contorno (probabilidad de acertar: { $chance }).
why-elimination = solo quedan barcos de una casilla, y de las { $among } libres es la que más promete ({ $chance }).
why-finish = sigue con un barco ya tocado (probabilidad de volver a darle: { $chance }).
why-anywhere = { $among ->
    [one] es la única casilla que queda.
   *[other] ha salido al azar entre { $among } casillas libres.
    }
why-ring = { $among ->
    [one] es la única casilla libre a distancia { $distance } de { $centre }.
   *[other] es una de las { $among } casillas libres a distancia { $distance } de { $centre }.
    }
why-beside = { $among ->
    [one] es la única casilla libre junto a un tocado.
   *[other] es una de las { $among } casillas libres junto a un tocado.
    }
why-line = { $among ->
    [one] es la única casilla libre que alarga una línea de tocados.
   *[other] es una de las { $among } casillas libres que alargan una línea de tocados.
    }
keys-games = *↑ ↓* elegir  *Intro/clic* reproducir  *Esc* volver
button-again = Otra partida
button-replay = Repetición
button-menu = Menú
button-next-level = Nivel { $level }
button-quit = Salir
try-next-level = Bien jugado. ¿Te atreves con el nivel *{ $level }*?
review-accuracy = { $who ->
    [named] Puntería de { $n }
    [you] Puntería
   *[player] Puntería del jugador { $n }
    }: { $accuracy }. Probabilidad media: { $mean }; la mejor, { $best }.
review-since = (Desde el turno { $turn }.)
review-worst = Peor disparo: { $cell } en el turno { $turn }, con un { $chance }, cuando { $other } tenía un { $best }.
review-no-worst = Peor disparo: ninguno. Todos fueron a una casilla de las más probables.
some-estimated = Algunas de estas probabilidades son estimaciones, con un error de hasta { $margin }.
column-chance = Probabilidad
column-best_cell = Mejor casilla
column-best_chance = Su probabilidad
about-analyze = Analizar partidas: la probabilidad de cada disparo junto a la del mejor
example-analyze = flota analyze --format csv
