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
    T Reto del día   S Estrategia del ordenador   Y Tus costumbres
    H Invitar a alguien en otro ordenador   J Unirse a una partida
menu-continue = C Continuar la partida sin terminar
menu-continue-short = C Continuar la partida
menu-more =
    T Reto del día
    N Partida con otras reglas
    B Barquitos para dos
    H Invitar a alguien (en red)
    J Unirse a una partida (en red)
    P Partidas anteriores
    Y Tus costumbres
    S Estrategia del ordenador
    D Ver una demostración
    V Juego de la vida
    ? Cómo se juega
menu-status = Configuración actual
menu-unfinished = Sin terminar: { $title }, turno { $turn } · { $opponent }
menu-unfinished-network = Sin terminar: una partida en red
title-settings = Configuración del juego
title-other-game = Partida con otras reglas. Las guardadas no cambian
title-games = Partidas anteriores: { $number } de { $all }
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
    [normal] Sigue el rastro, como quien juega de vez en cuando.
    [hard] Dispara siempre donde es más probable que haya un barco.
    [expert] Valora además lo que le revelará cada disparo.
    [master] Aprende dónde pones los barcos, y esconde bien los suyos.
   *[human] Otra persona, en este mismo teclado.
    }
field-lang = El idioma de todas las pantallas y mensajes.
field-firing = { $firing ->
    [again] Quien toca o hunde vuelve a disparar.
    [salvo] Un disparo por cada barco tuyo a flote, todos elegidos de antemano.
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
