# It is free of Qt, so that scripts/check-system can build it for macOS on any machine.
add_library(tfw_system STATIC)
string(TOLOWER ${CMAKE_SYSTEM_NAME} kernel)
tfw_add_folders(tfw_system . ${kernel})
set_target_properties(tfw_system PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)

if(kernel STREQUAL linux)
    pkg_check_modules(libelf REQUIRED IMPORTED_TARGET libelf)
    find_package(Qt6 REQUIRED COMPONENTS DBus)

    # The one part that uses Qt.
    add_library(tfw_bus STATIC)
    tfw_add_folders(tfw_bus linux/bus)
    set_target_properties(tfw_bus PROPERTIES AUTOMOC OFF)
    target_link_libraries(tfw_bus PRIVATE Qt6::DBus)

    target_link_libraries(tfw_system PRIVATE PkgConfig::libelf tfw_bus)
endif()
