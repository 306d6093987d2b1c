qt_add_executable(tfwizard-cli)
tfw_add_folders(tfwizard-cli cli)
target_link_libraries(tfwizard-cli PRIVATE tfw_core)

qt_add_library(tfw_windows STATIC)
tfw_add_folders(tfw_windows gui/windows)
target_link_libraries(tfw_windows PUBLIC tfw_wizard)

qt_add_executable(tfwizard gui/main.cpp)
target_link_libraries(tfwizard PRIVATE tfw_windows tfw_options)
add_dependencies(tfwizard tfwizard-cli)
