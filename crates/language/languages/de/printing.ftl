recipe-forms-of-easy = leicht leichte leichtes einfach einfache
recipe-forms-of-medium = mittel mittlere mittleres mittelschwer mittelschwere
recipe-forms-of-hard = schwer schwere schweres schwierig schwierige
recipe-forms-of-expert = experte experten
recipe-forms-of-extreme = extrem extreme extremes
recipe-forms-of-rising = steigend ansteigend aufsteigend
recipe-words-to-skip = und rätsel
recipe-example = 50 leicht, 100 mittel, 50 schwer, steigend
recipe-expected-number = erwartet wird eine Zahl oder „steigend“, nicht „{ $word }“
recipe-expected-level = nach { $count } kommt eine Stufe ({ $levels }) oder eine Technik wie x-wing
recipe-is-empty = gib die Anzahl für jede Stufe an, etwa „{ $example }“
recipe-too-long = ein Rezept ergibt höchstens { $count } Rätsel

book-of-one-level = { $count } Rätsel der Stufe „{ $level }“
book-of-levels = { $count } Rätsel, von „{ $first }“ bis „{ $last }“
contents = Inhalt
how-to-play = So wird gespielt
book-rules = Schreibe in jedes leere Feld eine Ziffer von 1 bis 9, sodass jede Zeile, jede Spalte und jeder 3×3-Block jede Ziffer einmal enthält. Jedes Rätsel hat genau eine Lösung.
book-worked-example = So lässt sich zum Beispiel eine Ziffer finden. Zeilen werden von oben gezählt, Spalten von links.
puzzle-number = Rätsel { $number }
puzzle-numbers = Rätsel { $first } bis { $last }
titled-puzzle = { $number }. { $title }
solution-on-page = Lösung auf Seite { $number }
solution = Lösung
book-solutions = Lösungen
worksheet-name = Name
worksheet-date = Datum

paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-6x9 = 6×9 Zoll
paper-other = Anderes
pdf-document = PDF-Dokument
svg-picture = SVG-Bild
png-picture = PNG-Bild

nothing-to-print = es gibt kein Rätsel zum Drucken
too-many-to-print = es sind mehr als { $count } Rätsel, und mehr lassen sich nicht auf einmal drucken
several-pages = das braucht mehr als eine Seite, und nur ein PDF kann mehrere haben
drawing-failed = das Zeichnen ist fehlgeschlagen ({ $cause })
drawing-too-large = es ist zu groß
expected-paper = erwartet wird a4, letter, a5 oder eine Größe wie 5.5x8.5 in Zoll oder 140x216mm, mit Seitenlängen von 3 bis 48 Zoll
expected-first-number = die erste Nummer muss zwischen 1 und { $most } liegen
imprint-too-long = das Impressum darf höchstens { $limit } Zeichen haben
imprint-not-text = das ist kein Text in UTF-8 oder UTF-16; speichere es als reinen Text in UTF-8
book-too-thin = das Buch hat { $count } Seiten, Amazons KDP verlangt aber mindestens { $least }; füge Rätsel hinzu oder setze weniger auf eine Seite
book-too-thick = das Buch hat { $count } Seiten, Amazons KDP nimmt aber höchstens { $most }; setze mehr Rätsel auf eine Seite oder mache zwei Bände
book-candidates-too-small = die kleinste Schrift hat { $size } Punkt, Amazons KDP nimmt aber keine unter { $least }; lass die Kandidaten weg oder setze weniger Rätsel auf eine größere Seite
book-type-too-small = die kleinste Schrift hat { $size } Punkt, Amazons KDP nimmt aber keine unter { $least }; nimm eine größere Seite oder setze weniger Rätsel darauf
book-size-not-taken = Amazons KDP nimmt Seiten von 4×6 bis 8.5×11.69 Zoll; wähle eine Größe dazwischen
book-page-count = Das Buch hat { $count } Seiten. Sein Umschlag muss für diese Zahl angelegt werden.
left-out-more = { $count } weitere
left-out-number = Nummer { $number }
left-out-copy = Nummer { $copy } ist Nummer { $first }
left-out-faulty =
    { $count ->
        [one] das Buch lässt { $count } Rätsel weg, bei dem nicht genau eine Lösung zu finden ist: { $puzzles }
       *[other] das Buch lässt { $count } Rätsel weg, bei denen nicht genau eine Lösung zu finden ist: { $puzzles }
    }
left-out-duplicates =
    { $count ->
        [one] das Buch lässt { $count } Rätsel weg, das schon vorkam, vielleicht verkleidet: { $puzzles }
       *[other] das Buch lässt { $count } Rätsel weg, die schon vorkamen, vielleicht verkleidet: { $puzzles }
    }
