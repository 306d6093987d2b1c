# It is free of Qt, so that scripts/check-system can build it for macOS on any machine.
add_library(tfw_system STATIC)
string(TOLOWER ${CMAKE_SYSTEM_NAME} kernel)
tfw_add_folders(tfw_system system system/${kernel})
set_target_properties(tfw_system PROPERTIES AUTOMOC OFF POSITION_INDEPENDENT_CODE ON)

qt_add_library(tfw_core STATIC)
# Each folder uses only those before it.
tfw_add_folders(tfw_core base machine log govern forecast wheel source profile steps recipe check record supervise launch prepare exchange)
target_link_libraries(tfw_core
    PUBLIC Qt6::Concurrent Qt6::Core Qt6::DBus Qt6::Network tl::expected tfw_resources tfw_system
    PRIVATE LibArchive::LibArchive PkgConfig::libelf PkgConfig::libgit2)
