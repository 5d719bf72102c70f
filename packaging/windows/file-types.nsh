; The files that the Windows installer offers Ninefold for.
; A puzzle's extension is taken only if no other program has it.

!define PUZZLE_TYPE "Ninefold.Puzzle"
!define PUZZLE_KEY "Software\Classes\${PUZZLE_TYPE}"

!macro EachExtension action
  !insertmacro ${action} .sdk puzzle
  !insertmacro ${action} .sdm puzzle
  !insertmacro ${action} .ss puzzle
  !insertmacro ${action} .opensudoku puzzle
  !insertmacro ${action} .ipuz puzzle
  !insertmacro ${action} .ron shared
  !insertmacro ${action} .png shared
  !insertmacro ${action} .jpg shared
  !insertmacro ${action} .jpeg shared
  !insertmacro ${action} .webp shared
  !insertmacro ${action} .heic shared
  !insertmacro ${action} .pdf shared
!macroend

!define PROGRAM_KEY "Software\Classes\Applications\ninefold.exe"
!define OPEN_COMMAND '"$INSTDIR\ninefold.exe" "%1"'

!macro Offer extension kind
  WriteRegStr HKCU "${PROGRAM_KEY}\SupportedTypes" "${extension}" ""
  !if "${kind}" == "puzzle"
    WriteRegStr HKCU "Software\Classes\${extension}\OpenWithProgids" "${PUZZLE_TYPE}" ""
    ReadRegStr $0 HKCR "${extension}" ""
    ${If} $0 == ""
      WriteRegStr HKCU "Software\Classes\${extension}" "" "${PUZZLE_TYPE}"
    ${EndIf}
  !else
    ; Under Open With only, since most such files are not ours.
    WriteRegStr HKCU "Software\Classes\${extension}\OpenWithList\ninefold.exe" "" ""
  !endif
!macroend

!macro Withdraw extension kind
  DeleteRegKey HKCU "Software\Classes\${extension}\OpenWithList\ninefold.exe"
  DeleteRegValue HKCU "Software\Classes\${extension}\OpenWithProgids" "${PUZZLE_TYPE}"
  ReadRegStr $0 HKCU "Software\Classes\${extension}" ""
  ${If} $0 == "${PUZZLE_TYPE}"
    DeleteRegValue HKCU "Software\Classes\${extension}" ""
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

!macro AddFileTypes
  WriteRegStr HKCU "${PUZZLE_KEY}" "" "Sudoku puzzle"
  WriteRegStr HKCU "${PUZZLE_KEY}\DefaultIcon" "" "$INSTDIR\ninefold.exe,0"
  WriteRegStr HKCU "${PUZZLE_KEY}\shell\open\command" "" '${OPEN_COMMAND}'
  WriteRegStr HKCU "${PROGRAM_KEY}" "FriendlyAppName" "Ninefold"
  WriteRegStr HKCU "${PROGRAM_KEY}\shell\open\command" "" '${OPEN_COMMAND}'
  !insertmacro EachExtension Offer
  !insertmacro TellExplorer
!macroend

!macro RemoveFileTypes
  !insertmacro EachExtension Withdraw
  DeleteRegKey HKCU "${PUZZLE_KEY}"
  DeleteRegKey HKCU "${PROGRAM_KEY}"
  !insertmacro TellExplorer
!macroend
