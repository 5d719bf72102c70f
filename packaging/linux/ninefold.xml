<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="de">Sudoku-Rätsel</comment>
    <comment xml:lang="es">Sudoku</comment>
    <comment xml:lang="fr">Grille de sudoku</comment>
    <comment xml:lang="ja">ナンプレの問題</comment>
    <comment xml:lang="zh_CN">数独题目</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.ss"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <comment xml:lang="de">ipuz-Rätsel</comment>
    <comment xml:lang="es">Pasatiempo ipuz</comment>
    <comment xml:lang="fr">Grille ipuz</comment>
    <comment xml:lang="ja">ipuzの問題</comment>
    <comment xml:lang="zh_CN">ipuz 题目</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <!-- By its first line, since other programs' files end in .ron too. -->
  <mime-type type="application/x-ninefold">
    <comment>Ninefold document</comment>
    <comment xml:lang="de">Ninefold-Dokument</comment>
    <comment xml:lang="es">Documento de Ninefold</comment>
    <comment xml:lang="fr">Document Ninefold</comment>
    <comment xml:lang="ja">Ninefoldのドキュメント</comment>
    <comment xml:lang="zh_CN">Ninefold 文档</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="80">
      <match type="string" offset="0" value="// A Ninefold Sudoku document"/>
    </magic>
  </mime-type>
</mime-info>
