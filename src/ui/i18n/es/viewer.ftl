## Life's viewer and editor

life-keys = *Espacio* pausa  *n* un paso  *+ -* ritmo  *Flechas* desplazar  *q* salir
life-empty = El mundo se ha extinguido.
life-still = El mundo es estable: ya no cambiará.
life-repeats = El mundo se repite, con periodo { $period }.
life-part-shown = Solo se muestra una parte de este mundo de { $size }. Al ejecutarlo, las flechas muestran el resto.
