qt_add_executable(tfwizard-cli)
tfw_add_folders(tfwizard-cli cli)
target_link_libraries(tfwizard-cli PRIVATE tfw_core)
