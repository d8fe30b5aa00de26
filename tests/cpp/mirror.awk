# Reads beliefpath.hpp, then beliefpath.h. Prints C++ that compiles only if the first has every
# constant and every field of the second, with each field of a result at its twin's offset.

BEGIN { print "#include <beliefpath.hpp>\nusing namespace beliefpath;" }

FNR == NR {
    if (split($0, words, /[(), ]+/) == 4 && words[1] == "BELIEFPATH_TWIN") twin[words[3]] = words[2]
    if ($1 ~ /^bp_/ && $2 == "c") def = $1
    for (rest = $0; match(rest, /BP_[A-Z0-9_]+|bp_[a-z0-9_]+|c\.[a-z0-9_]+/); rest = substr(rest, RSTART + RLENGTH)) {
        word = substr(rest, RSTART, RLENGTH)
        used[word ~ /^c\./ ? def substr(word, 2) : word]
    }
    next
}

function need(word) { if (!(word in used)) print "#error beliefpath.hpp lacks " word }

$1 == "#define" && $2 ~ /^BP_/ { need($2) }
/^typedef struct/ { need(type = $3); is_def = 0 }
/^}/ { type = "" }
type && /^    [a-z].*;$/ {
    field = $NF
    gsub(/^\*|(\[.*)?;$/, "", field)
    if (type in twin) {
        ours = twin[type]
        print "static_assert(offsetof(" ours ", " field ") == offsetof(" type ", " field "));"
    } else if (field == "struct_size") {
        is_def = 1
    } else if (is_def && field !~ /^reserved/) {
        need(type "." field)
    }
}
