# Reads a released header, and writes a program that prints every number that a program built
# against it relies on. The program also declares each function again, so it compiles against a
# later header only if no signature has changed.
BEGIN {
    print "#include \"beliefpath.h\"\n#include <stddef.h>\n#include <stdio.h>"
    print "#define SHOW(number) printf(\"%s %llu\\n\", #number, (unsigned long long)(number));"
}
/^#define BP_/ && $2 != "BP_ABI_VERSION" { body = body "SHOW(" $2 ")\n" }
/^typedef [a-z0-9_]+ bp_.*;$/ { print }
/^typedef struct/ { type = $3; grows = 0; next }
type && /^}/ {
    if (!grows) body = body "SHOW(sizeof(" type "))\n"
    type = ""
}
type && /;$/ && $1 != "//" {
    field = $NF
    gsub(/\[.*|[*;]/, "", field)
    if (field == "struct_size") grows = 1
    if (field !~ /^reserved/) {
        body = body "SHOW(offsetof(" type ", " field ")) SHOW(sizeof((" type " *)0)->" field ")\n"
    }
}
/^[a-z0-9_]+ bp_[a-z0-9_]+\(/ { declaring = 1 }
declaring { print; declaring = !/;$/ }
END { print "int main(void) {\n" body "}" }
