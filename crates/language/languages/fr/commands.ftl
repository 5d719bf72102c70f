unknown-instruction-set = { $variable } vaut { $name }, mais ne peut valoir que { $names } sur ce processeur

proper-sukaku =
    { $count ->
        [one] Une solution, à partir d’un Sukaku à { $count } candidat.
       *[other] Une solution, à partir d’un Sukaku à { $count } candidats.
    }
redundant-cells = Superflus : { $cells }.
players-wrong-digits = Chiffres faux du joueur : { $cells }.
check-several =
    { $cells ->
        [one] Plusieurs solutions : { $count } solutions, qui diffèrent sur { $cells } case.
       *[other] Plusieurs solutions : { $count } solutions, qui diffèrent sur { $cells } cases.
    }
check-at-least =
    { $cells ->
        [one] Plusieurs solutions : au moins { $count } solutions, qui diffèrent sur { $cells } case.
       *[other] Plusieurs solutions : au moins { $count } solutions, qui diffèrent sur { $cells } cases.
    }
check-repairs = { repairs-heading }
rest-are-in-json = Les autres sont listées avec --json.

sukaku-has-no-canonical-form = un Sukaku n’a pas de forme canonique
format-lacks-candidates = { $format } ne peut pas contenir les candidats d’un Sukaku ; utilisez --to line
format-holds-one = { $format } ne contient qu’une grille, mais l’entrée en a plusieurs ; utilisez --to line
output-left-alone = une partie de l’entrée est illisible, le fichier est donc resté tel quel
cannot-write = impossible d’écrire { $path } : { $cause }

board-is-full = La grille est pleine.
no-such-step = Il n’y a aucune étape de ce type ici.
input-warning = { $input } : avertissement : { $warning }
standard-input = entrée standard
the-argument = l’argument
cannot-write-in = impossible d’écrire dans { $path } : { $cause }
wrong-extension = son nom doit se terminer par .pdf, .svg ou .png
search-progress =
    { $count ->
        [one] { $count } grille, { $percent } % de la recherche suivante
       *[other] { $count } grilles, { $percent } % de la recherche suivante
    }
cannot-write-results = impossible d’écrire les résultats : { $cause }
step-heading = { $title }. { $conclusion }
no-such-technique = cette technique ou famille n’existe pas. Voici les noms :{ $names }
cannot-trace-sukaku = une recherche part de chiffres, or ceci est un Sukaku ; utilisez explain
trace-gave-up =
    { $placements ->
        [one] abandon après { $placements } placement ; utilisez --at pour aller plus loin
       *[other] abandon après { $placements } placements ; utilisez --at pour aller plus loin
    }
trace-found-one = une solution parmi plusieurs trouvée après { trace-placements } et { trace-backtracks }
trace-solved = résolue après { trace-placements } et { trace-backtracks }
trace-failed = aucune solution après { trace-placements } et { trace-backtracks }
trace-stopped = arrêt après { trace-placements } et { trace-backtracks }
trace-placements =
    { $placements ->
        [one] { $placements } placement
       *[other] { $placements } placements
    }
trace-backtracks =
    { $backtracks ->
        [one] { $backtracks } retour arrière
       *[other] { $backtracks } retours arrière
    }
conflict-with-cells = { $conflict } ({ $cells })
