coach-evidence = Lors de vos { $games } dernières parties, vous avez bloqué ou commis une erreur { $times } fois là où il était utile de connaître { $topic }.

level-puzzle = Niveau { $level }
daily-puzzle = Grille du jour, { day-of-month } { month-name } { $year }
technique-puzzle = Grille « { $technique } »
another-try = { $name }, nouvel essai
your-own-puzzle = Votre grille
pasted-picture = Image collée
pasted-list = Liste collée
made-list = Grilles sur mesure
entry-list = Liste
entry-book = Livre
entry-picture = Image à vérifier
entry-pattern = Motif
untitled = Sans titre
puzzle-of-file = { $name }, grille { $number }

sample-gentle = Tranquille
sample-gentle-detail = Chaque chiffre est forcé
sample-tricky = Corsée
sample-tricky-detail = Au-delà des singletons
sample-fiendish = Diabolique
sample-fiendish-detail = La redoutable grille d’Arto Inkala
sample-marathon = Marathon
sample-marathon-detail = 69 millions de placements en backtracking
sample-misprint = Coquille
sample-misprint-detail = Sans doublon, mais sans solution

won = Gagnée
won-helped = Gagnée avec aide
won-with-hints =
    { $count ->
        [one] Gagnée avec { $count } astuce
       *[other] Gagnée avec { $count } astuces
    }
solved-for-you = Résolue pour vous
today = Aujourd’hui
yesterday = Hier
day-and-month = { day-of-month } { short-month-name }
day-month-and-year = { day-of-month } { short-month-name } { $year }
you-have-begun-this-puzzle = Vous avez commencé cette grille
continue-that-game = Reprendre cette partie
you-have-worked-on-this-puzzle = Vous avez déjà travaillé sur cette grille
you-have-this-list = Cette liste est dans Mes grilles, avec votre travail
go-to-my-work = L’ouvrir depuis Mes grilles
what-to-learn-next = À apprendre ensuite
learn-it = Apprendre

or-bring-your-own-puzzle = Ou apportez votre grille
bring-your-own-detail = Tapez ses indices ligne par ligne, avec Espace pour chaque vide. Ou ouvrez ou collez un texte, une photo ou une capture d’écran.
samples = Exemples
level-game = Partie de niveau { $level }
weekday-and-date = { weekday-name } { day-of-month } { month-name }
days-in-a-row = { $days } jours d’affilée
new-puzzles-today = De nouvelles grilles aujourd’hui

back = Retour
back-to-my-board = Retour à ma grille
board-as-you-left-it = Votre grille est restée telle quelle
games-in-progress = Parties en cours
finished-games = Parties finies
own-puzzles = Grilles
pictures = Images
lists = Listes
books = Livres
recently-deleted = Corbeille
count-earlier-games = Compter aussi les anciennes parties
start-statistics-again = Remettre les statistiques à zéro
deleted-are-kept = Ce que vous supprimez reste ici 30 jours. Les parties gagnées restent dans vos statistiques.
entries-listed =
    { $count ->
        [one] { $count } élément
       *[other] { $count } éléments
    }
search = Chercher
looking-for-your-puzzles = Recherche de vos grilles…
no-such-entries = Il n’y a rien de tel ici.
no-entries-yet = Tout ce que vous jouez, tapez, collez ou créez reste ici jusqu’à ce que vous le supprimiez.
deleted-entry = Élément « { $name } » supprimé
open-entry = Ouvrir { $name }
continue-game = Reprendre { $name }
replay = Revoir
replay-game = Revoir { $name }
delete = Supprimer
delete-entry = Supprimer { $name }
restore = Restaurer
restore-entry = Restaurer { $name }

value-and-day = { $value } ({ $day })
chart-from-to = { $name }, de { $first } à { $last }
level-times = Temps au niveau { $level }
begun-count = Lancées
hints-label = Astuces
mistakes-label = Erreurs
per-game = Par partie
over-time = Évolution
mean-per-game = { $name } : { $mean } par partie
finished-count = Finies
best = Record
median = Médiane
times = Temps
daily-puzzles = Grilles du jour
also-today = Et aussi :
or-any-level = Ou une autre partie :
today-at = Grille du jour : { $level }
level-statistics = { $level } : parties lancées { $begun }, finies { $wins }, record { $best }, médiane { $median }
daily-introduction = Chaque jour a une grille facile, une moyenne et une difficile, les mêmes pour tous. Une seule suffit à valider le jour.
longest-run =
    { $longest ->
        [one] Votre plus longue série est de { $longest } jour.
       *[other] Votre plus longue série est de { $longest } jours.
    }
run-and-longest =
    { $run ->
        [one] Votre série en cours est de { $run } jour. Votre record est de { $longest }.
       *[other] Votre série en cours est de { $run } jours. Votre record est de { $longest }.
    }
day-won-at = { $date }, victoire en { $levels }
previous-month = Mois précédent
next-month = Mois suivant
month-and-year = { month-name } { $year }
calendar-key = Les points d’un jour sont ses grilles facile, moyenne et difficile. Un point plein est une grille gagnée.

pause = Pause
resume = Reprendre
start-the-timer = Lancer le chrono

you-solved-it = Vous l’avez résolue
only-lone-candidates = Chaque case vide n’a plus qu’un candidat
every-house-is-full = Chaque ligne, colonne et région contient les chiffres de 1 à 9.
hints-and-mistakes =
    { $hints ->
        [0]
            { $mistakes ->
                [0] Sans astuce ni erreur.
                [one] Sans astuce, avec { $mistakes } erreur.
               *[other] Sans astuce, avec { $mistakes } erreurs.
            }
        [one]
            { $mistakes ->
                [0] Avec { $hints } astuce, sans erreur.
                [one] Avec { $hints } astuce et { $mistakes } erreur.
               *[other] Avec { $hints } astuce et { $mistakes } erreurs.
            }
       *[other]
            { $mistakes ->
                [0] Avec { $hints } astuces, sans erreur.
                [one] Avec { $hints } astuces et { $mistakes } erreur.
               *[other] Avec { $hints } astuces et { $mistakes } erreurs.
            }
    }
won-with-help = Vous aviez vu tout ou une bonne partie de la solution : la partie est donc marquée comme aidée et n’établit aucun record.
sets-no-record = La partie n’a pas été chronométrée dès le début : elle n’établit aucun record.
daily-run =
    { $run ->
        [one] C’est le début d’une série. Revenez demain pour la poursuivre.
       *[other] Cela fait { $run } jours d’affilée.
    }
first-time = Votre première victoire au niveau { $level } fixe le temps à battre.
new-best = Votre record au niveau { $level } est battu de { $gap }.
equals-best = Vous égalez votre record au niveau { $level }.
behind-best = Votre record au niveau { $level } est de { $best }, soit { $gap } de moins.
another = Une autre
my-game = Ma partie
review = Analyser
review-game = Analyser { $name }
review-my-game = Analyser ma partie
try-it-from-here = Réessayer d’ici
where-you-were-stuck = Là où vous avez bloqué
leaps = Intuitions
what-went-well = Vos réussites
no-times-recorded = Les coups de cette partie ne sont pas chronométrés
more-leaps =
    { $count ->
        [one] Et { $count } autre
       *[other] Et { $count } autres
    }
made-no-mistake = Aucune erreur
time-against-expected = Résolue en { $time } ; temps prévu : { $expected }
at-time = à { $time }
paused-for = Une pause de { $time }
wrong-digit-in = Un { $digit } faux en { $cell }
ruled-out-in = { $digit } éliminé en { $cell }
leap-to = { $digit } en { $cell }
found-unaided = Trouvé sans aide : { $technique }
lesson-on = Leçon : { $topic }
proved-by = Ceci l’aurait prouvé : { $technique }.
proved-after =
    { $count ->
        [one] On pouvait le prouver après { $count } autre chiffre. L’étape la plus difficile en chemin : { $technique }.
       *[other] On pouvait le prouver après { $count } autres chiffres. L’étape la plus difficile en chemin : { $technique }.
    }
easiest-step-was = L’étape la plus facile à ce moment-là : { $technique }.
took-a-hint = Vous avez pris une astuce.
it-was-the-answer = Rien n’éliminait le { $digit } : c’est le chiffre de cette case.
leap-detail = C’était juste, même si aucune étape simple ne le donnait encore. Vous avez peut-être vu plus loin, ou tenté votre chance.
found-detail = C’est l’étape la plus difficile que vos propres coups aient demandée.
mistake-left-out = La grille contenait alors une erreur, qui est omise ici.
mistake-is-still-there = Cette erreur n’a jamais été corrigée.
mistake-stayed = Cette erreur est restée { $time }.
mistake-stayed-moves =
    { $count ->
        [one] Cette erreur est restée pendant { $count } coup.
       *[other] Cette erreur est restée pendant { $count } coups.
    }
start-of-the-game = Le début de la partie
turn-hint = Vous avez demandé de l’aide
turn-digit = Vous avez écrit { $digit } en { $cell }
turn-hint-applied = Vous avez appliqué une astuce
turn-notes = Vous avez modifié vos notes
turn-other = Votre coup : { $change }
after-thinking = après { $time } de réflexion
result-hints =
    { $count ->
        [0] Aucune astuce
        [one] { $count } astuce
       *[other] { $count } astuces
    }
result-mistakes =
    { $count ->
        [0] Aucune erreur
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
result-helped = Avec aide

day-of-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
short-month-name =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
weekday-name =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    }
short-weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
