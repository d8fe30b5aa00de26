# Builds the library with Cargo, for add_subdirectory, FetchContent or an install.
# docs/platforms.md describes the targets and the options.
cmake_minimum_required(VERSION 3.16...3.31)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(beliefpath VERSION ${version} LANGUAGES NONE
    DESCRIPTION "Fast pathfinding for game characters that know only what they have seen")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)

option(BELIEFPATH_SHARED "Build the shared library too, where the platform has them" ON)
option(BELIEFPATH_INSTALL "Install beliefpath's headers, libraries and package files" ${is_top_level})
set(BELIEFPATH_RUST_TARGET "" CACHE STRING "The Rust target. If empty, it follows the toolchain")
set(BELIEFPATH_PROFILE dist CACHE STRING "Cargo's profile: dist, release or dev")
set(BELIEFPATH_CARGO_FLAGS "" CACHE STRING "More arguments for Cargo, as a list")
set(BELIEFPATH_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
find_program(BELIEFPATH_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT BELIEFPATH_CARGO)
    message(FATAL_ERROR "Building beliefpath needs Rust, and cargo was not found. Install it, or "
        "use the prebuilt SDK with find_package(beliefpath).")
endif()

include(cmake/beliefpath-import.cmake)
include(cmake/rust-target.cmake)
set(rust_target "${BELIEFPATH_RUST_TARGET}")
if(NOT rust_target)
    _beliefpath_guess_rust_target(rust_target)
endif()
_beliefpath_describe(${rust_target})

set(profile_dir ${BELIEFPATH_PROFILE})
if(profile_dir STREQUAL "dev")
    set(profile_dir debug)
endif()
set(built "${BELIEFPATH_CARGO_DIR}/${rust_target}/${profile_dir}")
set(out "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${out}")

# Cargo optimises across crates only if it is not also making an rlib.
set(crate_types staticlib)
set(files ${static})
set(rustc_flags "")
set(has_shared FALSE)
if(shared AND BELIEFPATH_SHARED)
    set(has_shared TRUE)
    set(crate_types staticlib,cdylib)
    list(APPEND files ${shared} ${implib})
    string(REGEX REPLACE "\\.[0-9]+$" "" cargo_shared ${shared})
    if(rust_target MATCHES "-apple-")
        list(APPEND rustc_flags -Clink-arg=-Wl,-install_name,@rpath/${shared})
    elseif(NOT implib)
        list(APPEND rustc_flags -Clink-arg=-Wl,-soname,${shared})
    endif()
    if(rust_target MATCHES "-android")
        list(APPEND rustc_flags -Clink-arg=-Wl,-z,max-page-size=16384)
    endif()
    foreach(language C CXX)
        if(CMAKE_CROSSCOMPILING AND CMAKE_${language}_COMPILER AND NOT MSVC)
            list(APPEND rustc_flags "-Clinker=${CMAKE_${language}_COMPILER}")
            if(CMAKE_${language}_COMPILER_TARGET)
                list(APPEND rustc_flags -Clink-arg=--target=${CMAKE_${language}_COMPILER_TARGET})
            endif()
            break()
        endif()
    endforeach()
endif()

set(cargo "${BELIEFPATH_CARGO}" rustc)
if(rust_target MATCHES "-emscripten$")
    # Cargo builds the standard library only as an unstable option.
    set(cargo "${CMAKE_COMMAND}" -E env RUSTC_BOOTSTRAP=1 ${cargo} --config cmake/web.toml)
endif()

# Cargo runs in every build, since only it knows what has changed. A copy changes only with its file,
# so that programs are not linked again for nothing.
set(copies "")
foreach(file IN LISTS files)
    string(REGEX REPLACE "\\.[0-9]+$" "" cargo_file ${file})
    list(APPEND copies COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${cargo_file}" "${out}/${file}")
endforeach()
list(TRANSFORM files PREPEND "${out}/")
add_custom_target(beliefpath_cargo ALL
    COMMAND ${cargo} --locked --package beliefpath --lib --config cmake/profile.toml
        --crate-type ${crate_types} --profile ${BELIEFPATH_PROFILE} --target ${rust_target}
        --target-dir "${BELIEFPATH_CARGO_DIR}" ${BELIEFPATH_CARGO_FLAGS} -- ${rustc_flags}
    ${copies}
    BYPRODUCTS ${files}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Building beliefpath for ${rust_target}"
    USES_TERMINAL VERBATIM)

_beliefpath_import(${rust_target} "${PROJECT_SOURCE_DIR}/include;${PROJECT_SOURCE_DIR}/bindings/cpp"
    "${out}" "${out}" ${has_shared} GLOBAL)
add_dependencies(beliefpath::static beliefpath_cargo)
if(has_shared)
    add_dependencies(beliefpath::shared beliefpath_cargo)
endif()

if(BELIEFPATH_INSTALL)
    include(cmake/install.cmake)
endif()
