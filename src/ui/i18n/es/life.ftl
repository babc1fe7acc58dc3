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
paused = en pausa
life-not-shown = Con { $size } células, es demasiado grande para mostrarlo. «flota life run --format rle» lo imprime.
random-instead = Aún no hay ningún mundo guardado, así que este es aleatorio.
no-such-pattern = No existe el archivo ni el patrón «{ $name }». Los patrones incluidos son { $names }.
picture-too-large = El dibujo tendría { $size } células, y el límite son { $millions } millones. Usa --format rle.
not-a-chance = Tiene que ser un número entre 0 y 1, como 0,3.
bad-gzip = { $path } es un archivo gzip dañado o incompleto.
life-unsupported = flota no ejecuta { $what ->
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
life-too-large = Célula a célula, el mundo supera el límite de memoria de { $tiles } bloques de 64×32. En el plano, «--engine hash» ejecuta más y «--format mc» lo imprime. Si no, prueba con menos generaciones, o con un patrón o tablero menor.
life-does-not-fit = El patrón, de { $size } células, no cabe en el tablero de { $board } tal como está colocado.
life-mend-flags = Indica un --size mayor, o --edges none.
life-mend-file = Corrige el tablero en la regla del archivo, o la posición.
life-no-size = El patrón está en el plano, y los bordes necesitan un tamaño: añade --size.
life-random-too-large = Un mundo aleatorio tiene como mucho { $most } células por lado.
