# Builds the C and C++ examples against the SDK:
#
#   cmake -S examples -B build -DCMAKE_PREFIX_PATH=/path/to/sdk && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(beliefpath_examples C CXX)

find_package(beliefpath 0.2 REQUIRED)
find_package(Threads REQUIRED)
set(CMAKE_CXX_STANDARD 17)

file(GLOB sources *.c *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    # The static library, or the shared one if BUILD_SHARED_LIBS is on.
    target_link_libraries(${name} PRIVATE beliefpath::beliefpath)
    if(WIN32 AND BUILD_SHARED_LIBS)
        add_custom_command(TARGET ${name} POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy_if_different
            $<TARGET_FILE:beliefpath::shared> $<TARGET_FILE_DIR:${name}>)
    endif()
endforeach()
target_link_libraries(jobs PRIVATE Threads::Threads)
