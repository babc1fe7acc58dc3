## Hints, reasons and the review of a game

percent = { $number } %
chance-exact = { $percent }
chance-near = cerca del { $percent }
chance-rough = en torno al { $percent }, ±{ $margin } puntos
reason = Por qué { $cell }: { $because }
hint = Pista: { $cell }, porque { $because }
hint-further = Después, { $cells }.
why-with-chance = { $motive } (probabilidad de acertar: { $chance }).
why-sounding = su única misión es sondear: no puede acertar, pero su distancia acotará dónde están los barcos.
why-sounding-in-salvo = su única misión es sondear: no puede acertar, pero dirá lo que no dice el resto de la salva.
why-reading = está a { $distance } de { $centre }, justo donde el sonar detectó un barco, y hasta un fallo acota la búsqueda
why-crossing = cuadra a la vez con la distancia medida en { $one } y con la de { $other }
why-gap = es el hueco entre el tocado de { $one } y el de { $other }
why-extends = prolonga la línea de tocados que acaba en { $hit }
why-likely-side = el barco tocado en { $hit } sigue por algún lado, y ninguno promete más que este
why-useful-side = tantea el tocado de { $hit } por el lado en que un fallo más ayuda a buscar los demás barcos
why-probe-border = el barco tocado en { $hit } puede llegar ahí, sin gastar tiros en el agua que se descarta al hundirlo
why-probe-search = el barco tocado en { $hit } puede llegar hasta ahí, y de paso el disparo busca los demás barcos
why-probe-last = el barco tocado en { $hit } da para llegar hasta ahí, así que sirve para ver si va en esa dirección
why-spread = cubre una zona a la que no llega el resto de la salva
why-certain = ahí tiene que haber un barco (100 %).
why-likeliest = es donde más fácil es que haya un barco
why-placements = por ninguna casilla pasan más posiciones posibles de los barcos: { $placements }
why-placements-hit = está en { $placements } de las posiciones que encajan con los tocados
why-informative = su distancia dirá mucho de dónde están los barcos, aunque falle
why-hunt = es la que más acorrala al barco más corto, el de { $length ->
    [one] 1 casilla
   *[other] { $length } casillas
    }, que es el más escurridizo
why-long-ships = es buen sitio para un barco largo, y al hundirlo se descarta todo su contorno
why-elimination = solo quedan barcos de una casilla, y ninguna de las { $among } libres promete más
why-finish = sigue con un barco ya tocado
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
