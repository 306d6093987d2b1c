file(GLOB_RECURSE data RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS practice/* python/* starters/* tables/*)
list(FILTER data EXCLUDE REGEX "__pycache__|_cache/")

qt_add_library(tfw_resources STATIC)
qt_add_resources(tfw_resources data PREFIX / FILES ${data})
target_link_libraries(tfw_resources PUBLIC Qt6::Core)
