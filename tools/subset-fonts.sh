#!/usr/bin/env bash
# Cuts Noto Sans CJK down to the characters of the Japanese and the Chinese catalogues. Run it when either gains one.
#
# It needs fontTools (pip install fonttools) and the fonts (Debian's fonts-noto-cjk). Give their folder
# if they are somewhere else.
set -euo pipefail
fonts=$(realpath "${1:-/usr/share/fonts/opentype/noto}")
cd "$(dirname "$0")/../crates/language/languages"

# The arguments are a language's tag, and the number of the font that has its forms of the characters.
subset() {
    local characters
    # Inter has everything below U+2E80.
    characters=$(cat "$1"/*.ftl | python3 -X utf8 -c '
import sys
print(",".join(f"{ord(one):x}" for one in sorted(set(sys.stdin.read())) if one >= "\u2e80"))')
    for weight in Regular Bold; do
        pyftsubset "$fonts/NotoSansCJK-$weight.ttc" --font-number="$2" --unicodes="$characters" \
            --layout-features= --no-hinting --desubroutinize --drop-tables+=vhea,vmtx,VORG,BASE \
            --name-IDs='*' --output-file="$1/${weight,,}.otf"
    done
}

subset ja 0
subset zh 2
