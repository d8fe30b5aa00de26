# Passes Godot's output through. Fails on any error or warning that a test did not announce with
# EXPECT, and on any announced error that did not come.

function settle() {
    for (; next_due < announced; next_due++) {
        print "FAILED no error said: " due[next_due]
        failed = 1
    }
}

BEGIN { announced = next_due = 0 }
{ gsub(/\033\[[0-9;]*m/, "") }
/^EXPECT / { due[announced++] = substr($0, 8); next }
/^(TEST|DONE) / { settle() }
/^(USER )?(ERROR|WARNING): / && next_due < announced && index($0, due[next_due]) { next_due++; hide = 1; next }
# Software OpenGL has no V-Sync, and CI runs as root.
/^WARNING: .*(V-Sync|as `root`)/ { hide = 1; next }
hide && /^[ \t]/ { next }
/^((USER|SCRIPT|SHADER) )*(ERROR|WARNING)|^FAILED|handle_crash/ { failed = 1 }
{ hide = 0; print; fflush() }
END { settle(); exit failed }
