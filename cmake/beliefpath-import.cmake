# What the library's files are called on each platform, and the CMake targets over them. The source
# tree's CMakeLists.txt and the installed package share it.

# Sets, for a Rust target:
#   static, shared, implib   the files' names, of which the last two may be empty
#   system_libraries         what the static library needs, by `rustc --print native-static-libs`
#   trim                     the linker's flag that drops the code which a program does not call
macro(_beliefpath_describe rust_target)
    set(static libbeliefpath.a)
    set(shared "")
    set(implib "")
    set(system_libraries "")
    set(trim --gc-sections)
    if("${rust_target}" MATCHES "-windows-")
        set(shared beliefpath.dll)
        set(implib libbeliefpath.dll.a)
        set(system_libraries advapi32 bcrypt dbghelp kernel32 ntdll userenv ws2_32)
        if("${rust_target}" MATCHES "-msvc$")
            set(static beliefpath.lib)
            set(implib beliefpath.dll.lib)
            set(trim "") # A release build has /OPT:REF already.
        endif()
    elseif("${rust_target}" MATCHES "-apple-")
        set(trim -dead_strip)
        if("${rust_target}" MATCHES "-darwin$")
            set(shared libbeliefpath.dylib)
        endif()
    elseif("${rust_target}" MATCHES "-android")
        set(shared libbeliefpath.so)
        set(system_libraries dl log m)
    elseif("${rust_target}" MATCHES "^wasm")
        set(trim "")
    else()
        # The ABI only grows, so this number does not follow the version.
        set(shared libbeliefpath.so.1)
        set(system_libraries pthread dl m)
    endif()
endmacro()

# Defines beliefpath::static, beliefpath::shared where there is one, and beliefpath::beliefpath.
# Further arguments, such as GLOBAL, go to add_library.
function(_beliefpath_import rust_target includes libdir bindir has_shared)
    _beliefpath_describe(${rust_target})

    add_library(beliefpath::static STATIC IMPORTED ${ARGN})
    set_target_properties(beliefpath::static PROPERTIES
        IMPORTED_LOCATION "${libdir}/${static}"
        INTERFACE_INCLUDE_DIRECTORIES "${includes}"
        INTERFACE_LINK_LIBRARIES "${system_libraries}")
    if(trim AND NOT BELIEFPATH_KEEP_SECTIONS)
        target_link_options(beliefpath::static INTERFACE "LINKER:${trim}")
    endif()

    set(preferred beliefpath::static)
    if(shared AND has_shared)
        add_library(beliefpath::shared SHARED IMPORTED ${ARGN})
        set_target_properties(beliefpath::shared PROPERTIES
            INTERFACE_INCLUDE_DIRECTORIES "${includes}")
        if(implib)
            set_target_properties(beliefpath::shared PROPERTIES
                IMPORTED_LOCATION "${bindir}/${shared}" IMPORTED_IMPLIB "${libdir}/${implib}")
        else()
            set(soname ${shared})
            if(rust_target MATCHES "-apple-")
                set(soname @rpath/${shared})
            endif()
            set_target_properties(beliefpath::shared PROPERTIES
                IMPORTED_LOCATION "${libdir}/${shared}" IMPORTED_SONAME ${soname})
        endif()
        if(BUILD_SHARED_LIBS)
            set(preferred beliefpath::shared)
        endif()
    endif()

    add_library(beliefpath::beliefpath INTERFACE IMPORTED ${ARGN})
    target_link_libraries(beliefpath::beliefpath INTERFACE ${preferred})
endfunction()
