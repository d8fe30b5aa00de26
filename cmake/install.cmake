# Installs the headers, the libraries, a CMake package and pkg-config files. Every path in them is
# relative, so the installed folder can be moved.

# Not GNUInstallDirs, which needs a compiler. Its variables are still obeyed.
foreach(default LIBDIR=lib BINDIR=bin INCLUDEDIR=include DATADIR=share)
    string(REPLACE "=" ";" default ${default})
    list(GET default 0 name)
    if(NOT CMAKE_INSTALL_${name})
        list(GET default 1 CMAKE_INSTALL_${name})
    elseif(IS_ABSOLUTE "${CMAKE_INSTALL_${name}}")
        file(RELATIVE_PATH CMAKE_INSTALL_${name} "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_${name}}")
    endif()
endforeach()
set(libdir "${CMAKE_INSTALL_LIBDIR}")
set(shared_dir "${libdir}")
if(implib)
    set(shared_dir "${CMAKE_INSTALL_BINDIR}")
endif()

install(FILES include/beliefpath.h bindings/cpp/beliefpath.hpp
    DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/beliefpath")
install(FILES "${out}/${static}" DESTINATION "${libdir}")
if(has_shared)
    install(PROGRAMS "${out}/${shared}" DESTINATION "${shared_dir}")
    if(implib)
        install(FILES "${out}/${implib}" DESTINATION "${libdir}")
    elseif(NOT shared STREQUAL cargo_shared)
        file(CREATE_LINK ${shared} "${out}/${cargo_shared}" SYMBOLIC)
        install(FILES "${out}/${cargo_shared}" DESTINATION "${libdir}")
    endif()
endif()

include(CMakePackageConfigHelpers)
set(package "${libdir}/cmake/beliefpath")
configure_package_config_file(cmake/beliefpath-config.cmake.in package/beliefpath-config.cmake
    INSTALL_DESTINATION "${package}" NO_SET_AND_CHECK_MACRO
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR shared_dir)
write_basic_package_version_file(package/beliefpath-config-version.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/beliefpath-import.cmake
    "${PROJECT_BINARY_DIR}/package/beliefpath-config.cmake"
    "${PROJECT_BINARY_DIR}/package/beliefpath-config-version.cmake" DESTINATION "${package}")

# A linker prefers a shared library even after `pkg-config --static`, so the static one has a file
# of its own.
function(_beliefpath_install_pc pc_name pc_libs pc_private)
    string(REGEX REPLACE "[^/]+" ".." pc_to_prefix "${libdir}/pkgconfig")
    configure_file(cmake/beliefpath.pc.in package/${pc_name}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/package/${pc_name}.pc" DESTINATION "${libdir}/pkgconfig")
endfunction()
if(NOT rust_target MATCHES "-msvc$")
    list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE flags)
    if(trim)
        list(APPEND flags -Wl,${trim})
    endif()
    list(JOIN flags " " flags)
    _beliefpath_install_pc(beliefpath "-L\${libdir} -lbeliefpath" "${flags}")
    _beliefpath_install_pc(beliefpath-static "\${libdir}/${static} ${flags}" "")
endif()
