option(TFWIZARD_UNITY "Compile each folder as one unit, which is several times quicker from scratch" ON)

add_library(tfw_options INTERFACE)
target_include_directories(tfw_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(tfw_options INTERFACE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
target_compile_definitions(tfw_options INTERFACE
    QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_RESTRICTED_CAST_FROM_ASCII
    TFWIZARD_VERSION="${PROJECT_VERSION}")

# tfw_add_folders(<target> <folder>...) gives a target the sources in folders beside the calling list file.
function(tfw_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TFWIZARD_UNITY} UNITY_BUILD_MODE GROUP)
    target_link_libraries(${target} PRIVATE tfw_options)
endfunction()
