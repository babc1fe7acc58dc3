# Everything that a player reads, in Spanish. A test holds its keys to the English ones.
# $who is "you", "computer", "player", "demo" or "named", and $n is the side's name or else its number.

decimal-mark = ,

## Boards

title-sonar = Hundir la flota (sonar)
title-barquitos = Barquitos
title-classic = Batalla naval clásica
heading-placing = { $title }: colocación de los barcos
heading-start = { $title }: las dos flotas
heading-turn = { $title }: turno { $turn }
heading-turn-of = { $title }: turno { $turn } de { $limit }
heading-over = { $title }: fin de la partida
board-title = { $who ->
    [named] Flota de { $n }
    [you] Tu flota
    [computer] Flota enemiga
    [demo] Flota del ordenador { $n }
   *[player] Flota del jugador { $n }
    }
afloat-count = A flote: { $afloat } de { $all }
afloat-lengths = A flote: { $lengths }
afloat-none = A flote: ninguno
recent-shots = Últimos:
opponent-is = Rival: { $name }
two-players = Dos jugadores
player-number = Jugador { $n }
waiting-for = { $who ->
    [named] Esperando a { $n }…
   *[other] Esperando al rival…
    }
cut-off-host = Sin conexión. Esperando a que vuelva tu rival…
cut-off-guest = Sin conexión. Volviendo a llamar al anfitrión…
connected-again = Vuelve a haber conexión.
title-host = Invitar a alguien
title-join = Unirse a una partida
button-host = Invitar
button-join = Unirse
field-address = Dirección
field-address-is = Lo que sigue a «flota join» en la otra pantalla, como 192.168.1.20.
field-code = Código
field-code-is = Lo que sigue a «--code» en la otra pantalla.
lobby-tell = La otra persona tiene que ejecutar esta línea, o pulsar J en el menú y escribir su dirección y su código:
lobby-several = Este ordenador tiene varias direcciones. Si una falla, probad la siguiente.
lobby-firewall = Tenéis que estar en la misma red, y el cortafuegos de este ordenador debe dejar que flota use el puerto { $port }.
lobby-waiting = Esperando a la otra persona…
lobby-next-game = La siguiente partida empieza cuando la otra persona también elija jugar otra. Si se ha ido, puedes salir.
ctrl-c-leaves = (Ctrl-C para salir.)
lobby-calling = Llamando a { $address }…
no-hints = En las partidas en red no hay pistas.
bad-code = Un código tiene de 1 a { $most } letras y cifras, como en la pantalla del anfitrión.
bad-address = Indica un nombre o una dirección, con puerto o sin él: 192.168.1.20 o portatil:7474.
bad-bind = Indica una dirección IP de este ordenador, como 127.0.0.1.
port-in-use = El puerto { $port } está ocupado, quizá por otro flota. Ciérralo o, si es una partida nueva, usa --port 0.
not-own-address = Esa dirección no es de este ordenador. Revisa --bind o quítalo.
cannot-listen = No se puede escuchar en el puerto { $port }: { $cause }. Prueba otro con --port.
join-unknown-name = No hay ningún ordenador llamado «{ $host }». Revisa cómo se escribe, o usa los números de la pantalla del anfitrión.
join-nobody-there = No hay ninguna partida en { $host }, puerto { $port }. Comprueba que allí está en marcha «flota host», y la dirección y el puerto.
join-no-answer = { $host } no responde. Comprueba la dirección, que estáis en la misma red y que su cortafuegos deja entrar por el puerto { $port }.
join-not-flota = Algo responde en { $host }, puerto { $port }, pero no es una partida de flota. Revisa el puerto.
join-wrong-code = El anfitrión ha rechazado el código. Compáralo con el de su pantalla.
join-other-version = El flota del anfitrión juega de una forma que este no conoce. Actualizad los dos a la misma versión.
join-busy = El anfitrión ya está en una partida. Si es la tuya, continúala con «flota resume».
versus = { $one } contra { $two }
ship-count = { $ships ->
    [one] un barco
   *[other] { $ships } barcos
    }
placed-count = Colocados: { $placed } de { $all }
to-place = Por colocar: { $lengths }
mark-ship = B
mark-miss = A
mark-hit = T
mark-sunk = H

## What happens

fired = { $who ->
    [named] { $n } dispara a { $cell }:
    [you] Disparas a { $cell }:
    [computer] El ordenador dispara a { $cell }:
    [demo] El ordenador { $n } dispara a { $cell }:
   *[player] El jugador { $n } dispara a { $cell }:
    }
result-miss = ¡AGUA!
result-near = ¡AGUA! Barco más cercano: a { $distance ->
    [one] 1 casilla
   *[other] { $distance } casillas
    }.
result-far = ¡AGUA! Barco más cercano: a 10 o más.
result-hit = ¡TOCADO!
result-sunk = ¡HUNDIDO!
result-sunk-ship = ¡HUNDIDO! Un barco de { $length } casillas, { $ship }.
fired-several = { $who ->
    [named] { $n } dispara:
    [you] Disparas:
    [computer] El ordenador dispara:
    [demo] El ordenador { $n } dispara:
   *[player] El jugador { $n } dispara:
    }
brief-miss = agua
brief-near = a { $distance }
brief-far = lejos
brief-hit = TOCADO
brief-sunk = HUNDIDO
end-fleet = { $who ->
    [named] ¡Gana { $n } en el turno { $turns }!
    [you] ¡Has ganado! Has hundido la flota enemiga en el turno { $turns }.
    [computer] Has perdido: el ordenador ha hundido tu flota en el turno { $turns }.
    [demo] Gana el ordenador { $n } en el turno { $turns }.
   *[player] ¡Gana el jugador { $n } en el turno { $turns }!
    }
end-limit = { $who ->
    [named] Gana { $n }: se han agotado los { $turns } turnos.
    [computer] Has perdido: has agotado los { $turns } turnos.
   *[demo] Gana el ordenador { $n }: se han agotado los { $turns } turnos.
    }
end-resign = { $who ->
    [named] Gana { $n }: su rival se ha rendido.
    [computer] Te has rendido: gana el ordenador.
    [you] Has ganado: tu rival se ha rendido.
   *[player] Gana el jugador { $n }: su rival se ha rendido.
    }
end-forfeit = { $who ->
    [you] Has ganado: el bot ha incumplido el protocolo y queda descalificado.
    [named] Gana { $n }: su rival queda descalificado.
   *[player] Gana el jugador { $n }: su rival queda descalificado.
    }
end-cheat = Ganas: el rival ha mentido, se ha saltado las reglas o no ha enseñado su flota.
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
why-informative = ofrece el mejor equilibrio entre la probabilidad de acertar ({ $chance }) y lo que revelará la respuesta ({ $bits } bits).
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
game-saved = Guardada como partida { $number }.
game-kept = Partida guardada. Continúala con «flota resume», o con C en el menú.
game-kept-in-menu = Partida guardada. Continúala con C.
game-kept-with-bot = Partida guardada. Continúala con «flota resume --bot ORDEN».
loop-needs-terminal = --loop no hace nada aquí: solo repite en un terminal.
does-nothing-without = { $flag } no hace nada sin { $needed }.
delay-needs-animation = --delay no hace nada aquí: solo marca el ritmo de una animación.
second-name = Un segundo --name
a-rule-flag = Una opción que elige las reglas
game-not-filed = La partida está guardada, pero no se ha podido archivar. «flota resume» la archiva.
game-discarded = Se ha borrado la partida sin terminar. Iba por el turno { $turn }.
nothing-kept = No habían empezado los disparos, así que no queda partida que continuar.
edited-log-kept = El registro estaba editado y se reescribe en el formato de flota. El editado se conserva como { $path }.
new-seed = No se puede leer la semilla del registro, así que la partida sigue con otra.
ships-lowered = En un tablero de { $side }×{ $side } caben { $ships } barcos, así que se juega con { $ships }.
cannot-be-won = Aviso: con más de { $limit } barcos no se puede ganar la partida en sus { $limit } turnos.
demo-instead = Aún no hay partidas: esto es una demostración del ordenador contra sí mismo.

## Questions

ask-column = ¿Horizontal? (columna, o casilla como B2)
ask-row = Columna { $column }. ¿Vertical?
ask-row-how = (la fila)
ask-shot = { $who ->
    [named] Dispara { $n }.
    [you] Te toca.
   *[player] Dispara el jugador { $n }.
    }
ask-salvo = { $who ->
    [named] Salva de { $n }, disparo { $number } de { $all }.
    [you] Tu salva, disparo { $number } de { $all }.
   *[player] Salva del jugador { $n }, disparo { $number } de { $all }.
    }
ask-ship = { $length ->
    [one] Barco { $number }.
   *[other] Barco { $number }, de { $length } casillas.
    }
ask-ship-cell = Casilla { $number } de { $length }.
ask-start = ¿Empezamos?
how-to-adjust = Empieza con esta flota, pide otra o levanta un barco para moverlo.
how-to-place-one = Escribe una casilla, como { $cell }, o varias. También: «auto», «deshacer», «ayuda».
how-to-place-long = Escribe { $ship }, «{ $cell } { $way ->
    [right] derecha
   *[down] abajo
    }» o casilla a casilla. También: «auto», «deshacer».
press-enter = Pulsa Intro para seguir.
hide-fleet = Tu flota está lista. Pulsa Intro para ocultarla.
hand-over = { $who ->
    [named] Pásale el teclado a { $n }.
   *[player] Pásale el teclado al jugador { $n }.
    }
play-again = ¿Otra partida? (s/N)
yes-or-no = Responde s (sí) o n (no).
ask-next = Intro para el turno siguiente, q para salir:
replay-help = Esto es una repetición. Una línea vacía muestra el turno siguiente, y con q se sale.

## The full screen. A key is written between asterisks.

keys-fire = *Flechas* apuntar  *Intro* disparar  *?* ayuda  o escribe *C4*, *pista*, *rendirse*, *salir*
keys-fire-no-hint = *Flechas* apuntar  *Intro/clic* disparar  *?* ayuda  o *C4*, *rendirse*, *salir*
keys-place = *Flechas* mover  *Espacio* girar  *Intro/clic* poner  *Tab* flota al azar
keys-place-one = *Flechas* mover  *Intro/clic* poner  *Tab* flota al azar
keys-place-words = *?* ayuda  o escribe *C4*, *auto*, *deshacer*, *salir*
keys-dealt = *Intro* empezar  *Tab* otra flota  *Flechas* mover  *Espacio/clic* levantar un barco
keys-pencil = *Espacio* fijar un anillo  *-* sombrear lo descartado
keys-heat = *%* probabilidades sí/no
keys-salvo = *Retroceso* o *deshacer* quita la última @. La última casilla lanza la salva.
keys-buttons = *← →* elegir  *Intro/clic* aceptar
keys-menu = *Número o letra* elegir  *Flechas* mover  *Intro/clic* aceptar  *Esc* salir
keys-form = *Intro* { $action }  *Esc* cancelar  *↑ ↓* campo  *← →* cambiar  o escribe un valor
keys-games = *↑ ↓* elegir  *Intro/clic* reproducir  *Esc* volver
keys-wait = *Esc* salir
keys-replay-view = *↑ ↓ < >* desplazar  *%* probabilidades sí/no  *Inicio/Fin* saltar
escape-again = Pulsa Esc otra vez para salir.
enter-again = Pulsa Intro otra vez para disparar.
pin-needs-reading = Para fijar un anillo, pon el cursor sobre el número de un fallo.
banner-victory = ¡VICTORIA!
banner-defeat = DERROTA
button-again = Otra partida
button-replay = Repetición
button-menu = Menú
button-next-level = Nivel { $level }
button-quit = Salir
button-save = Guardar
button-play = Jugar
button-generate = Generar
button-load = Cargar
try-next-level = Bien jugado. ¿Te atreves con el nivel *{ $level }*?
keys-other-board = *Tab* el otro tablero
keys-continue = *Intro* seguir
keys-scroll = *Intro* seguir  *↑ ↓* desplazar
keys-replay = *q* salir  *← →* turnos  *Espacio* marcha/pausa  *+ -* ritmo ({ $state })
preview-fits = Cabe en { $ship }.
ring-near = Al disparar a { $cell } había un barco en el anillo ○, a { $distance }, y ninguno más cerca.
ring-far = Al disparar a { $cell } no había ningún barco a flote a menos de 10 pasos.
heat-scale = Probabilidad de acertar: { $shades } hasta el { $full }. En { $cell }: { $here }.
shading = El sombreado { $shades } indica cuánto espera el rival que haya ahí un barco.
review-accuracy = { $who ->
    [named] Puntería de { $n }
    [you] Puntería
   *[player] Puntería del jugador { $n }
    }: { $accuracy }. Probabilidad media: { $mean }; la mejor, { $best }.
review-since = (Desde el turno { $turn }.)
review-worst = Peor disparo: { $cell } en el turno { $turn }, con un { $chance }, cuando { $other } tenía un { $best }.
review-no-worst = Peor disparo: ninguno. Todos fueron a una casilla de las más probables.
chart-turns = Partidas según su duración
chart-won = ganadas
chart-lost = perdidas
chart-form = Últimos resultados
form-won = G
form-lost = P

## Refused answers

bad-cell = «{ $text }» no es una casilla. Escribe la columna y la fila, como B2, o «ayuda».
bad-column = No existe la columna { $text }: van de la A a la { $last }, o del 1 al { $side }.
other-alphabet = Esa { $text } es una letra de otro alfabeto. Escribe la columna con el teclado latino, o con su número.
bad-row = No existe la fila { $text }: van del 1 al { $side }.
bad-crooked = { $a } y { $b } no están en la misma fila ni columna, y los barcos son rectos.
shot-off-board = { $cell } está fuera del tablero.
shot-repeated = Ya se ha disparado a { $cell }.
shot-count = { $wanted ->
    [one] Indica una casilla.
   *[other] Indica { $wanted } casillas.
    }
already-chosen = { $cell } ya está en esta salva. «deshacer» quita la última casilla.
already-hinted = La pista ya está dada.
shot-game-over = La partida ya ha terminado.
ship-off-board = El barco se saldría del tablero.
ship-surplus = Sobra { $ship }: no queda por colocar ningún barco de longitud { $length }.
ship-wrong-length = Ahora toca un barco de longitud { $wanted }, no { $given }: van primero los más largos.
ship-overlaps = Ese sitio ya lo ocupa el barco de { $other }.
ship-touches = Los barcos no pueden tocarse, y ahí tocaría al de { $other }.
ship-touches-corner = Los barcos no pueden tocarse ni por una esquina, y ahí tocaría al de { $other }.
ship-detached = { $cell } no alarga este barco. Añade una casilla en un extremo o escribe «deshacer».
ship-cramped = No cabe ningún barco de { $length } casillas que pase por { $cell }.
ship-blocks-rest = Así no quedaría sitio para los demás barcos.
fleet-incomplete = { $missing ->
    [one] Falta un barco de la flota.
   *[other] Faltan { $missing } barcos de la flota.
    }
fleet-no-room-left = No se ha encontrado sitio para los demás barcos. Escribe «deshacer» y mueve uno.
nothing-to-undo = Todavía no hay nada que deshacer.
only-while-placing = Eso solo vale al colocar los barcos. Escribe la casilla a la que disparas.
only-while-firing = Eso solo vale cuando empiezan los disparos. Coloca un barco o escribe «salir».
line-too-long = Esa línea pasa de { $most } caracteres, así que no se ha tenido en cuenta.

## Refused settings

rules-ship-count = En un tablero de { $side }×{ $side }, la flota tiene de 1 a { $most } barcos.
rules-ship-length = { $most ->
    [one] Con las reglas sonar, todos los barcos miden una casilla.
   *[other] En un tablero de { $side }×{ $side }, un barco mide de 1 a { $most } casillas.
    }
rules-crowded = La flota ocupa { $cells } casillas, y un tablero de { $side }×{ $side } admite { $most }. Elige un tablero mayor o una flota menor.
rules-impossible = Es imposible colocar esa flota en un tablero de { $side }×{ $side }. Elige un tablero mayor o una flota menor.
rules-none-found = No se ha encontrado cómo colocar esa flota en un tablero de { $side }×{ $side }, aunque quizá se pueda. Elige un tablero mayor o una flota menor.
choice-ships-for = El número de barcos es para las reglas sonar. Con { $rules }, indica las longitudes de la flota: --fleet 4,3,3,2.
choice-fleet-for-sonar = Las longitudes de la flota son para las reglas barquitos y classic. Con sonar, indica el número de barcos: --ships 5.
not-in-range = Tiene que ser un número entero del { $least } al { $most }.
not-a-count = Tiene que ser un número entero, de 1 en adelante.
not-a-fleet = Tienen que ser las longitudes de los barcos, como 4,3,3,2.
not-a-seed = Tiene que ser un número entero de hasta 15 cifras.
not-a-name = Tiene que tener de 1 a { $most } caracteres imprimibles.
not-a-date = Tiene que ser una fecha con el año delante, como 2026-12-25.
too-many-names = --name se puede indicar como mucho dos veces: una por persona.
nothing-to-set = Indica qué quieres cambiar; por ejemplo, «flota config set size 8».
bad-lang-variable = FLOTA_LANG vale «{ $text }», y tiene que ser es o en.
settings-saved = Configuración guardada.
settings-reset = Se ha restablecido la configuración inicial.
settings-set-aside = El archivo de configuración no se podía leer, y se conserva como { $path }.

## Files

at-line = { $path }, línea { $line }: { $cause }
log-no-header = No es el registro de una partida: le falta una cabecera como format,time,rules,size.
log-no-rows = No hay ninguna fila bajo la cabecera.
log-missing-column = Falta la columna «{ $column }».
newer-format = El archivo tiene el formato { $format }, de una versión más reciente. Actualiza flota para abrirlo.
bad-value = «{ $found }» no es un valor válido para { $name }.
log-contradicts = La columna { $column } dice «{ $found }», pero de las reglas y las filas anteriores resulta «{ $expected }».
log-early-end = El registro da aquí la partida por terminada, pero según las reglas continúa.
log-not-revealed = La partida acaba limpiamente, pero falta una flota.
wire-damaged = { $path } está dañado, así que esa partida en red no puede continuar. «flota resume --discard» la borra.
wire-makes-no-sense = El archivo .wire de esa partida en red está dañado, así que no puede continuar. «flota resume --discard» la borra.
wire-missing = Esa partida en red no puede continuar sin su archivo .wire. «flota resume --discard» la borra.
log-several-games = Aquí empieza otra partida. Para añadir un CSV con varias, sácalo de la carpeta de datos y pásaselo a «flota import».
log-out-of-order = Se coloca un barco cuando ya han empezado los disparos, así que las filas se han ordenado o movido. Devuélvelas al orden en que se escribieron.
log-maybe-sorted = Si has ordenado o filtrado las filas, deshazlo.
log-too-large = { $path } supera el límite de { $limit } por partida. Si es un CSV con varias y está en la carpeta de datos, sácalo y pásaselo a «flota import».
no-fleets = No hay ninguna flota en el archivo. Escribe una en cada línea, como A1-A5,C1-C4.
cannot-write-flag = No se puede escribir en { $path }: { $cause }. Elige otro sitio con { $flag }.
settings-not-toml = «{ $text }» no es TOML válido. Pon cada clave una sola vez, como en size = 8 o rules = "sonar".
settings-unknown-key = No existe el ajuste «{ $key }». Los que hay son rules, size, ships, fleet, opponent, lang, name y firing.
settings-repeated-key = { $key } aparece dos veces.
mend-settings = Corrige esa línea o ejecuta «flota config reset».
log-unfinished = { $path }, línea { $line }: La partida está sin terminar, y mostrarla descubriría la flota oculta. Las partidas sin terminar se continúan con «flota resume».
too-large = { $path } supera el límite de { $limit } para este tipo de archivo.
file-not-text = { $path } tiene bytes nulos, como el UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8.
input-not-text = La entrada tiene bytes nulos, como el UTF-16 sin marca de orden de bytes. Envíala como UTF-8.
cannot-read = No se puede leer { $path }: { $cause }.
cannot-write = No se puede escribir en { $path }: { $cause }. Soluciónalo o elige otra carpeta con --data-dir.
cannot-print = No se puede escribir la salida: { $cause }.
cannot-read-input = No se puede leer la entrada: { $cause }.
no-home = Este sistema no indica ninguna carpeta de datos. Elige una con --data-dir o FLOTA_DATA_DIR.
io-not-found = no existe ese archivo o carpeta
io-denied = permiso denegado
io-read-only = el disco es de solo lectura
io-full = no queda espacio
io-not-a-folder = hay un archivo donde debería haber una carpeta
io-is-a-folder = es una carpeta
endless-line = La entrada tiene una línea de más de un millón de caracteres. Pon una respuesta en cada línea.
input-ended = La entrada se ha acabado antes que la partida.
logs-left-out = { $count ->
    [one] Se ha omitido un registro dañado. Corrígelo o llévalo a otra carpeta.
   *[other] Se han omitido { $count } registros dañados. Corrígelos o llévalos a otra carpeta.
    }
passed-over = Se ha omitido una partida dañada. { $cause }
nothing-to-resume = No hay ninguna partida sin terminar. Empieza una con «flota play».
nothing-free-to-resume = No hay más partidas sin terminar que las que se están jugando ahora en otra ventana.
no-games = Aún no hay ninguna partida terminada. Empieza una con «flota play».
no-games-in-menu = Aún no hay partidas terminadas. Empieza una con 1.
no-games-against-computer = Aún no hay ninguna partida terminada contra el ordenador.
no-such-game = No existe la partida ni el archivo «{ $game }». Puedes ver la lista con «flota games».
no-such-source = No existe el archivo ni la carpeta «{ $path }», así que no se ha importado nada.
no-such-id = No hay ninguna partida «{ $id }» en { $path }. «flota games» con ese nombre las enumera.
no-games-there = No hay ninguna partida en { $path }.
which-game = En { $path } hay más de una partida. Indica cuál quieres ver con --game ID.
no-such-unfinished = No existe la partida sin terminar «{ $name }». «flota games --unfinished» las enumera.
game-is-being-played = Esa partida se está jugando ahora en otra ventana.
resume-needs-bot = Esa partida es contra un bot, y un registro nunca inicia un programa. Continúala con «flota resume --bot ORDEN».
no-bot-game-to-resume = No hay ninguna partida sin terminar contra un bot.
no-bot-in-game = --bot no hace nada aquí: esa partida no es contra un bot.
copy-counts-once = { $copy } es una copia de { $original }, así que la partida cuenta una sola vez.
copy-deleted = Se ha borrado { $copy }, porque todo su contenido está en { $original }.
subfolder-needs-import = { $path } es una carpeta, así que sus partidas no cuentan. Añádelas con «flota import».
subfolder-not-read = { $path } es una subcarpeta, y no se lee si no la indicas también.
unfinished-not-imported = Las partidas sin terminar de { $path } no se importan.
not-against-levels = { $count ->
    [one] Una partida no es contra un nivel de flota, y no cuenta.
   *[other] { $count } partidas no son contra un nivel de flota, y no cuentan.
    } Usa --opponent o --by opponent.

## Analysis and bots

some-estimated = Algunas de estas probabilidades son estimaciones, con un error de hasta { $margin }.
not-a-command = Tiene que ser un programa y sus argumentos, con todas las comillas cerradas, tras un NOMBRE= opcional de hasta 24 caracteres.
cannot-start-bot = No se puede iniciar el bot «{ $program }»: { $cause }. Se ejecuta sin shell, así que indica el intérprete, como en --bot "python3 bot.py".
no-threads = No se pueden iniciar tantos hilos ({ $cause }). Prueba con un --jobs menor.
bot-forfeits = El bot «{ $bot }» queda descalificado: { $cause }
bot-ignores-place = El bot «{ $bot }» no ha respondido a «place» a tiempo, así que recibe flotas al azar.
forfeit-repeat = ha disparado dos veces a una casilla. ¿Recuerda sus disparos, y los olvida con cada «new»?
forfeit-nonsense = no ha respondido lo que se le pedía: una casilla del tablero, tantas como diga «fire shots=N» o una flota válida. ¿Imprime algo más? Los mensajes de depuración van a la salida de error.
forfeit-exit = ha terminado sin responder. ¿Ha fallado? Tiene que leer líneas, partida tras partida, hasta que se acabe su entrada.
forfeit-timeout = no ha respondido a tiempo. ¿Vacía su salida (flush)? Si solo es lento, sube --timeout o --start-timeout.
duel-needs-two = Un duelo necesita dos o más de --level y --bot, como en «flota duel --level hard --level expert».
logs-folder-in-use = { $path } ya tiene registros. Indica en --logs una carpeta vacía o nueva.
who-beat-whom = Victorias del jugador de cada fila contra el de cada columna:
bot-no-game = No hay ninguna partida en curso. Empieza una con una línea como «new sonar 8 1,1,1».
bot-bad-start = «{ $line }» no empieza ninguna partida. Indica las reglas, un tamaño de 2 a 26 y las longitudes de los barcos: «new sonar 8 1,1,1».
bot-malformed = Se ha descartado «{ $line }»: está mal escrita, o no vale para este tablero y estas reglas.
bot-contradiction = Se ha descartado «{ $line }»: contradice el tablero o los resultados anteriores.

## Life

life-welcome = ¡¡Vamos a jugar al juego de la vida!!
life-entries =
    1.- Generar mundo aleatorio
    2.- Ejecución
    3.- Cargar estado inicial
    4.- Salir
life-help = Una célula viva sobrevive si tiene dos o tres vecinas vivas, y una muerta nace si tiene justo tres. Crea un mundo con 1, o carga uno con 3, y míralo evolucionar con 2.
life-ask-side = Células por lado, de 4 a 20:
life-offer = Indica un archivo (RLE, .cells, Life 1.05 o 1.06, o una matriz de ceros y unos) o uno de estos patrones: { $names }.
life-ask-file = Archivo o patrón:
life-title-random = Mundo aleatorio
life-title-load = Cargar estado inicial
life-field-side = Células por lado
life-field-file = Archivo
life-field-pattern = O un patrón
life-caption = Generación { $generation }, población { $population }, { $rule } { $place }
life-plane = en el plano
life-board = en un tablero de { $size }
life-torus = en un toro de { $size }
life-keys = *Espacio* pausa  *n* un paso  *+ -* ritmo  *Flechas* desplazar  *q* salir
paused = en pausa
life-empty = El mundo se ha extinguido.
life-still = El mundo es estable: ya no cambiará.
life-repeats = El mundo se repite, con periodo { $period }.
life-part-shown = Solo se muestra una parte de este mundo de { $size }. Al ejecutarlo, las flechas muestran el resto.
life-not-shown = Con { $size } células, es demasiado grande para mostrarlo. «flota life run --format rle» lo imprime.
random-instead = Aún no hay ningún mundo guardado, así que este es aleatorio.
no-such-pattern = No existe el archivo ni el patrón «{ $name }». Los patrones incluidos son { $names }.
picture-too-large = El dibujo tendría { $size } células, y el límite son { $millions } millones. Usa --format rle.
not-a-chance = Tiene que ser un número entre 0 y 1, como 0,3.
bad-gzip = { $path } es un archivo gzip dañado o incompleto.
life-unsupported = flota no ejecuta { $what ->
    [macrocell] archivos macrocell. Guarda el patrón como RLE desde Golly
    [mcell] archivos MCell. Guarda el patrón como RLE desde Golly
    [zip] archivos zip. Descomprime antes el archivo
    [multi-state] patrones de más de dos estados («{ $text }»), sino reglas como B3/S23
    [non-totalistic] reglas no totalísticas («{ $text }»), sino reglas como B3/S23
    [neighbourhood] reglas con otra vecindad («{ $text }»), sino reglas como B3/S23
    [birth-on-zero] reglas B0 («{ $text }»), en las que el vacío cobra vida
    [topology] la topología de «{ $text }». Admite el plano, los bordes muertos (:P20,20) y el toro (:T20,20)
   *[named-rule] la regla «{ $text }», sino reglas de dos estados como B3/S23
    }.
life-bad-rule = «{ $text }» no es una regla. Escríbela como B3/S23, con cifras del 0 al 8, o con tablero, como B3/S23:T20,20.
life-bad-line = «{ $text }» debería tener dos números enteros, como en x = 3, y = 3 o #P -1 2.
life-unexpected = «{ $text }» no es ni una célula viva ni una muerta en este formato.
life-empty-cell = Hay una celda vacía. Pon 0 para una célula muerta y 1 para una viva.
life-ragged = Esta fila mide { $found }, y la primera mide { $expected }.
life-wrong-size = La matriz es de { $size }, que no es el tamaño que indica esta línea.
life-no-pattern = Esto no es un patrón. flota lee RLE, .cells, Life 1.05 y 1.06, y matrices de ceros y unos.
life-too-far = Una cantidad o una posición supera el límite de { $most }.
life-too-large = El mundo supera el límite de memoria de { $tiles } bloques de 64×32 células. Ejecuta menos generaciones, o un patrón o tablero menor.
life-does-not-fit = El patrón, de { $size } células, no cabe en el tablero de { $board } tal como está colocado.
life-mend-flags = Indica un --size mayor, o --edges none.
life-mend-file = Corrige el tablero en la regla del archivo, o la posición.
life-no-size = El patrón está en el plano, y los bordes necesitan un tamaño: añade --size.
life-random-too-large = Un mundo aleatorio tiene como mucho { $most } células por lado.

## The rules screen

rules-sonar =
    Cada bando esconde { $ships ->
        [one] un barco
       *[other] { $ships } barcos
    } de una casilla en un tablero de { $side }×{ $side }. Se dispara por turnos, y gana quien
    hunde antes la flota rival. Al fallar, el sonar da la distancia al barco a flote más cercano, en pasos
    por filas y columnas (de A1 a C2 hay 3). Contra el ordenador tienes { $limit } turnos.
rules-barquitos =
    Cada bando esconde barcos de longitud { $fleet } en un tablero de { $side }×{ $side }. Los barcos son rectos y
    no pueden tocarse, ni siquiera por una esquina. Se dispara por turnos, y gana quien hunde antes
    la flota rival.
rules-classic =
    Cada bando esconde barcos de longitud { $fleet } en un tablero de { $side }×{ $side }. Los barcos son rectos y
    pueden tocarse. Se dispara por turnos, y gana quien hunde antes la flota rival.
rules-marks = Marcas
legend-unknown = sin disparar
legend-ship = barco a flote
legend-near = agua, con un barco a 3
legend-far = agua, sin barcos a menos de 10
legend-miss = agua
legend-hit = tocado
legend-sunk = hundido
legend-clear = junto a un barco: no cabe otro
legend-chosen = elegida para la salva
rules-again = Quien toca o hunde vuelve a disparar.
rules-salvo = Disparas en salvas: un tiro por cada barco tuyo a flote, como en A1 B2 C3.
rules-typing = Qué escribir
rules-cell = casilla    C4, o 3 4 (columna y fila), o primero la columna y luego la fila
rules-place-sonar = barcos     una casilla, o varias a la vez: A1 C3 H8
rules-place-long = barco      C4-C7, C4 abajo (arriba, izquierda, derecha) o casilla a casilla
rules-words =
    auto       coloca al azar los barcos que te quedan
    deshacer   retira la última casilla o el último barco
    pista      sugiere un disparo y explica por qué
    rendirse   da la partida por perdida
    ayuda, ?   muestra esta pantalla
rules-quit = salir      deja la partida; «flota resume» la continúa más tarde
rules-quit-to-menu = salir      vuelve al menú, donde C continúa la partida
rules-screen = En esta pantalla
rules-screen-keys =
    Flechas    apuntan, igual que el ratón; Intro o un clic dispara
    Tab        pide una flota al azar, o mira el otro tablero
    { "[" }·] (·)    el cursor y el último disparo
    ·•●■ ◆     tras una pista: probabilidad de menos a más, y su casilla
rules-screen-sonar =
    ○ ◎        el anillo de un número, y un cruce de dos; Espacio lo fija: { "{" }3{ "}" }
    -          ahí no queda ningún barco; la tecla - sombrea todas esas casillas

## The menu

menu-title = HUNDIR LA FLOTA
menu-entries =
    1.- Jugar partida
    2.- Jugar en modo depuración
    3.- Reproducir última partida
    4.- Editar la configuración del juego
    5.- Mostrar la configuración del juego
    6.- Mostrar estadísticas
    7.- Salir del juego
menu-letters =
    B Barquitos para dos   V Juego de la vida   O Opciones   F Disparos   ? Reglas
    H Invitar a alguien en otro ordenador   J Unirse a una partida
menu-continue = C Continuar la partida sin terminar
menu-continue-short = C Continuar la partida
menu-more =
    N Partida con otras reglas
    B Barquitos para dos
    H Invitar a alguien (en red)
    J Unirse a una partida (en red)
    P Partidas anteriores
    D Ver una demostración
    V Juego de la vida
    ? Cómo se juega
menu-status = Configuración actual
menu-unfinished = Sin terminar: { $title }, turno { $turn } · { $opponent }
menu-unfinished-network = Sin terminar: una partida en red
title-settings = Configuración del juego
title-other-game = Partida con otras reglas. Las guardadas no cambian
title-games = Partidas anteriores: { $number } de { $all }
title-stats = Estadísticas
stats-scope = Contra el ordenador
kept-in = La configuración y las partidas se guardan en
field-rules = { $rules ->
    [sonar] Barcos de una casilla. Al fallar sabes la distancia al más cercano.
    [barquitos] Barcos largos que no pueden tocarse, ni por una esquina.
   *[classic] Barcos largos que pueden tocarse.
    }
field-ships = Los barcos que esconde cada bando: hasta la mitad de las casillas.
field-fleet = La longitud de cada barco, como 4,3,3,2.
field-opponent = { $opponent ->
    [easy] Dispara al azar.
    [normal] Sigue las pistas, como quien juega de vez en cuando.
    [hard] Dispara siempre donde es más probable que haya un barco.
    [expert] Valora además lo que le revelará cada disparo.
   *[human] Otra persona, en este mismo teclado.
    }
field-lang = El idioma de todas las pantallas y mensajes.
field-firing = { $firing ->
    [again] Quien toca o hunde vuelve a disparar.
    [salvo] Un tiro por cada barco tuyo a flote, elegidos antes de ver ninguno.
   *[single] Un disparo cada uno, por turnos.
    }
field-your-name = Tu nombre
field-name = Cómo te llamas en las partidas y en sus registros. Puede quedar vacío.
field-second-name = Segunda persona
field-second-name-is = El nombre de la otra persona, si juegas contra una. Puede quedar vacío.
menu-prompt = Elige una opción:
no-such-entry = «{ $text }» no está en el menú. Escribe el número o la letra de una opción.
form-help = Una línea vacía conserva el valor entre corchetes, y «salir» no cambia nada.
form-size = Tamaño del tablero, de 2 a 26 [{ $now }]:
form-ships = Número de barcos, de 1 a { $most } [{ $now }]:
form-fleet = Longitudes de los barcos [{ $now }]:
form-pick = Escribe uno de esos { $last } nombres, o su número.

## Tables

column-games = Partidas
column-won = Ganadas
column-lost = Perdidas
column-win_percent = Porcentaje de victorias
column-won_turns_mean = Turnos al ganar, media
column-won_turns_max = Turnos al ganar, máximo
column-won_turns_min = Turnos al ganar, mínimo
column-lost_turns_mean = Turnos al perder, media
column-lost_turns_max = Turnos al perder, máximo
column-lost_turns_min = Turnos al perder, mínimo
column-cells_mean = Casillas del tablero, media
column-ships_mean = Barcos, media
column-game = N.º
column-finished = Terminada
column-rules = Reglas
column-size = Tamaño
column-ships = Barcos
column-fleet = Flota
column-opponent = Rival
column-winner = Gana
column-reason = Motivo
column-turns = Turnos
column-lang = Idioma
column-turn = Turno
column-player = Jugador
column-cell = Casilla
column-result = Resultado
column-chance = Probabilidad
column-best_cell = Mejor casilla
column-best_chance = Su probabilidad
column-shooter = Tirador
column-mean = Media de disparos
column-std_error = Error típico
column-min = Mínimo
column-median = Mediana
column-p95 = Percentil 95
column-max = Máximo
column-ms_per_shot = ms por disparo
column-forfeits = Faltas
column-seed = Semilla
column-shots = Disparos
column-forfeit = Descalificado por
column-name = Nombre
column-name1 = Jugador 1
column-name2 = Jugador 2
column-player1 = Jugador 1
column-player2 = Jugador 2
column-hints = Pistas
column-firing = Disparos
column-day = Día
column-month = Mes
column-rank = Puesto
column-win_low = Desde, %
column-win_high = Hasta, %
column-imported = Importadas
column-duplicates = Ya estaban
column-damaged = Dañadas
word-hard = difícil
word-expert = experto
word-miss = agua
word-hit = tocado
word-sunk = hundido
word-repeat = repetir un disparo
word-nonsense = respuesta ilegible
word-exit = terminar antes de tiempo
word-timeout = tardar demasiado
word-classic = clásicas
word-easy = fácil
word-human = persona
word-you = tú
word-computer = ordenador
word-first = jugador 1
word-second = jugador 2
word-fleet = flota hundida
word-limit = límite
word-resign = rendición
word-forfeit = descalificación
word-cheat = trampa
word-remote = en red
word-single = un disparo
word-again = repite si acierta
word-salvo = salvas
word-es = español
word-en = English

## The command line

usage-command = No existe la orden «{ $text }».
usage-argument = Aquí no se esperaba «{ $text }».
usage-no-value = { $flag } necesita un valor.
usage-value = «{ $text }» no es válido para { $flag }.
usage-twice = { $flag } solo se puede indicar una vez.
usage-conflict = { $flag } no se puede usar junto con { $other }.
usage-missing = Falta { $flag }.
usage-not-text = Uno de los argumentos no es texto válido.
usage-other = No se entiende esa línea de órdenes.
usage-values = Los valores posibles son: { $values }.
usage-suggestion = ¿Querías decir «{ $text }»?
usage-see-help = Añade --help para ver cómo se usa.

man-exit = CÓDIGOS DE SALIDA
man-exit-codes =
    0    hecho: victoria, derrota, salir, o se cerró la tubería de salida
    1    fallo: archivo ausente o dañado, nada que continuar, error de disco
    2    uso incorrecto, o ajuste rechazado
    3    la entrada se acabó antes que la partida
    4    se imprimió el informe, pero sin los registros dañados
    130  interrumpido
help-usage = Uso
help-any-options = { "[" }OPCIONES]
help-any-command = { "[" }ORDEN]
help-commands = Órdenes
help-arguments = Argumentos
help-options = Opciones
help-global = Opciones generales
help-examples = Ejemplos

about = Hundir la flota en el terminal. Sin ninguna orden, abre el menú
about-play = Jugar una partida y registrarla
about-debug = Jugar viendo los barcos y las razones del ordenador, sin guardar
about-resume = Continuar la última partida sin terminar
about-replay = Reproducir una partida terminada, turno a turno
about-log = Imprimir registros de partidas en un solo CSV, o en JSON
about-games = Listar las partidas, de la más antigua a la más reciente
about-stats = Mostrar las estadísticas de las últimas partidas
about-import = Añadir partidas de registros, de un CSV con varias, de una carpeta o de otra carpeta de datos
about-duel = Enfrentar niveles y bots, y clasificarlos
about-host = Invitar a jugar a alguien que está en otro ordenador
about-join = Unirse a la partida que ha abierto otra persona
about-config = Mostrar o cambiar la configuración
about-config-show = Mostrar la configuración
about-config-set = Cambiar un ajuste, o varios a la vez
about-config-reset = Restablecer la configuración inicial
about-config-path = Imprimir la carpeta de datos
about-analyze = Analizar partidas: la probabilidad de cada disparo junto a la del mejor
about-simulate = Medir los niveles del ordenador, o un bot propio
about-bot = Hacer de bot: hablar el protocolo por la entrada y la salida
about-life = El juego de la vida de Conway. Sin ninguna orden, abre su menú
about-life-random = Generar un mundo aleatorio y guardarlo como el actual
about-life-load = Leer un patrón y guardarlo como el mundo actual
about-life-run = Animar un mundo, o imprimirlo tras unas generaciones
about-life-menu = Abrir el menú del juego de la vida
about-rules = Mostrar las reglas, las marcas y qué escribir
about-menu = Abrir el menú
about-completions = Imprimir el script de autocompletado para un shell
about-man = Imprimir la página del manual
about-help = Mostrar la ayuda de una orden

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
example-import = flota log --all | flota --data-dir copia import -
example-duel =
    flota duel --level hard --level expert --games 20
    flota duel --level normal --bot "mio=flota bot" --games 4 --each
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

flag-help = Mostrar esta ayuda
flag-version = Mostrar la versión
flag-data-dir = Dónde se guardan la configuración y los registros (o FLOTA_DATA_DIR)
flag-lang = El idioma (o FLOTA_LANG)
flag-color = Cuándo usar color
flag-rules = Las reglas
flag-rule_set = Las reglas que se explican
flag-size = Casillas por lado del tablero, de 2 a 26
flag-ships = El número de barcos, con las reglas sonar
flag-fleet = Las longitudes de los barcos, con las demás reglas
flag-firing = Un disparo por turno, otro tras cada acierto, o uno por cada barco a flote
flag-bind = La dirección de este ordenador en la que escuchar (por defecto, todas)
flag-port = El puerto en el que escuchar; 0 elige uno libre (por defecto, 7474)
flag-host-code = El código que deja entrar a la otra persona (por defecto, uno al azar)
flag-join-code = El código que aparece en la pantalla del anfitrión
flag-address = El nombre o la dirección del anfitrión, como en su pantalla
flag-own_name = El nombre con el que te ve la otra persona
flag-own_place = Tu flota, como A1,C3 o A1-A5,C1-C4; o auto
simulate-fires-singly = En una simulación no hay rival, así que se dispara de uno en uno. «flota duel» sí admite --firing.
flag-opponent = Quién es el jugador 2
flag-seed = Un número de hasta 15 cifras que permite repetir el resultado
flag-place = La flota del jugador 1, como A1,C3 o A1-A5,C1-C4; o auto para todos
flag-discard = Borrar la partida en vez de continuarla
flag-game = El número de una partida, un archivo CSV, o - para la entrada estándar (por defecto, la última)
flag-games = Números de partida, archivos CSV de una o varias, carpetas, o - para la entrada estándar
flag-auto = Pasar de turno sin esperar a una tecla
flag-loop = Avanzar solo y volver a empezar al final; una demostración pasa a otra partida
flag-delay = Milisegundos entre turnos con --auto, en un terminal (por defecto, 700)
flag-demo = Ver al ordenador jugar contra sí mismo
flag-last = Solo las últimas N partidas
flag-all = Todas las partidas que pasan los filtros
flag-only-rules = Solo las partidas con estas reglas
flag-only-opponent = Solo las partidas contra este rival
flag-stats-only-opponent = Solo las partidas contra este rival (por defecto: cualquier nivel de flota)
flag-only-size = Solo las partidas en un tablero de este tamaño
flag-since = Solo las partidas desde este día, como 2026-12-25
flag-by = Una fila por cada grupo de partidas
flag-output = Escribir en este archivo en vez de en la salida estándar
flag-sources = Registros, archivos CSV con varias partidas, carpetas, carpetas de datos, o - para la entrada estándar
flag-names = El nombre del jugador 1; si se repite, el de la otra persona
flag-name = Tu nombre en las partidas
flag-resume-name = Una partida de «flota games --unfinished» (por defecto: la última jugada)
flag-resume-bot = El programa contra el que seguir, en una partida contra un bot
flag-one-bot = Un programa contra el que jugar, como ORDEN o NOMBRE=ORDEN
flag-bots_place = Pedir a cada bot su propia flota
flag-start_timeout = Milisegundos para la primera respuesta de un bot (por defecto: los de --timeout)
flag-dialogue = Con json sale un objeto por línea, para que lo lea un programa
flag-id = Qué partida mostrar, de un archivo o una carpeta con varias
flag-fleets = Un archivo con una flota por línea, para hundirlas en vez de flotas al azar
flag-logs = Una carpeta vacía o nueva donde guardar el registro de cada partida
flag-duel-level = Un nivel que participa; se puede repetir
flag-duel-games = Cuántas partidas juega cada pareja (por defecto: 100)
flag-unfinished = Listar las partidas sin terminar
flag-format = El formato (por defecto, table en un terminal y csv fuera de él)
flag-log-format = El formato (por defecto: csv)
flag-stats-last = Cuántas partidas cuentan (por defecto, 1000)
flag-simulate-games = Cuántas flotas hunde cada tirador (por defecto: 1000, o las de --fleets)
flag-simulate-level = Nivel que se quiere medir; se puede repetir (por defecto, todos)
flag-bot = Un programa que juega, como ORDEN o NOMBRE=ORDEN, ejecutado sin shell; se puede repetir
flag-jobs = Cuántos hilos juegan las partidas de los niveles (por defecto, todos los núcleos)
flag-timeout = Milisegundos que tiene un bot para responder; con 0 no hay límite (por defecto: 5000)
flag-transcripts = Una carpeta donde guardar el diálogo de cada partida con descalificación
flag-each = Una fila por partida, en vez de un resumen
flag-level = Lo bien que dispara (por defecto, expert)
flag-file = Un archivo, - para la entrada estándar, o un patrón incluido, como glider
flag-rule = La regla, que puede acabar en :P20,20 o :T20,20 para dar un tablero
flag-extent = El tamaño del tablero; el patrón se centra en él
flag-edges = Qué hay más allá de los bordes
flag-density = La probabilidad de que una célula esté viva (por defecto, 0,3)
flag-generations = Cuántas generaciones ejecutar (al imprimir, 100 por defecto)
flag-every = Con csv, una fila cada K generaciones (por defecto, 1)
flag-life-run-format = Imprimir el resultado en vez de animarlo
flag-life-run-delay = Milisegundos entre generaciones (por defecto, 120)
flag-plain = Usar solo la interfaz de líneas, para lectores de pantalla
flag-shell = El shell
flag-key = El ajuste
flag-value = Su nuevo valor
flag-config-set-lang = El idioma que se guarda
