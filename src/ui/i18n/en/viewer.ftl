## Life's viewer and editor

life-keys = *Space* pause  *n* step  *+ -* pace  *Arrows* pan  *q* quit
life-empty = The world has died out.
life-still = The world is stable: it will never change again.
life-repeats = The world repeats, with period { $period }.
life-part-shown = Only part of this { $size } world is shown. The arrows show the rest while it runs.
