# find_package(@NAME@) gives the target @NAME@::@NAME@.
get_filename_component(@NAME@_ROOT_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(@NAME@_VERSION @VERSION@)
if(NOT TARGET @NAME@::@NAME@)
    set(@NAME@_LIBRARIES @FILES@)
    list(TRANSFORM @NAME@_LIBRARIES PREPEND "${@NAME@_ROOT_DIR}/lib/")
    add_library(@NAME@::@NAME@ INTERFACE IMPORTED)
    set_target_properties(@NAME@::@NAME@ PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${@NAME@_ROOT_DIR}/include"
        INTERFACE_LINK_LIBRARIES "${@NAME@_LIBRARIES}"
        INTERFACE_COMPILE_FEATURES "@FEATURES@")
endif()
