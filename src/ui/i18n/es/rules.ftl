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
rules-salvo = Cada salva tiene un disparo por cada barco tuyo a flote, como en A1 B2 C3.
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
