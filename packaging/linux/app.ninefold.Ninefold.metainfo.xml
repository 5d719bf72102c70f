<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.ninefold.Ninefold</id>
  <name>Ninefold</name>
  <summary>Check a Sudoku, solve it and see how</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Type a Sudoku in, paste it, or open a file, a photo or a PDF. Ninefold says at once whether it has no
      solution, one or several, finds a typo, and explains the solve step by step.
    </p>
    <p>
      Play at five levels, with hints and a review of each game. Make puzzles to order, and print them as a book.
    </p>
  </description>
  <launchable type="desktop-id">ninefold.desktop</launchable>
  <provides>
    <binary>ninefold</binary>
    <binary>ninefold-cli</binary>
    <mediatype>application/x-ipuz</mediatype>
    <mediatype>application/x-ninefold</mediatype>
    <mediatype>application/x-sudoku</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
