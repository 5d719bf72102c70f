fold = Plegar
unfold = Desplegar
fold-the-notation = Plegar la notación
show-all-lines = Ver las { $count } líneas

dismiss = Ocultar
symmetry-label = Simetría
no-symmetry = Ninguna

remedy-windows = Necesita un controlador gráfico para DirectX 12 u OpenGL 2.1. Actualiza el tuyo.
remedy-macos = Necesita una sesión de escritorio.
remedy-linux = Necesita una sesión de escritorio y un controlador de OpenGL. En Debian o Ubuntu, instala libgl1, libegl1, libxkbcommon-x11-0, libxcursor1 y libxi6.
had-to-close = Ninefold tuvo que cerrarse. Recuperarás tu tablero al volver a abrirlo.
file-to-open = Un sudoku para abrir, o una imagen de uno
could-not-open-window = Ninefold no pudo abrir su ventana. { $remedy }

name-not-saved = { $name } · sin guardar
cancel-output = Cancelar { $name }
job-with-output = { $doing } { $name }…
job-progress = { $doing } { $percent }%
the-pages = las páginas
no-clues-yet = Aún sin pistas
status-so-far = { $clues } por ahora
status-checking = Comprobando · { $clues }
status-not-checked = Sin comprobar · { $clues } · sin repetidos
status-one-solution = Solución única · { $clues }
status-several-solutions = Varias soluciones · { $clues }
status-no-solution = Sin solución · { $clues } · sin repetidos
status-duplicates =
    { $count ->
        [one] { $count } repetido · { $clues }
       *[other] { $count } repetidos · { $clues }
    }

digit-key = Número { $digit }
digits-left =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
write-digit = Escribir { $digit }
write-candidates = Anotar candidatos

cell-label = Fila { $row }, columna { $column }
cell-hidden = oculta
in-the-pattern = en el patrón
candidate-coloured = { $digit } de color { $colour }
cell-corner-candidates = candidatos de esquina { $digits }
cell-candidates = candidatos { $digits }
cell-clue = pista
cell-lettered = letra { $letter }
cell-provisional = provisional
cell-yours = tuyo
cell-guess = suposición
cell-solver = del programa
cell-wrong = incorrecto
cell-repeats = se repite en { $houses }
cell-colours = color { $digits }
lacks-a-partner = sin pareja
cell-corrected = corregido
cell-doubtful = dudoso
