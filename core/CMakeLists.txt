add_library(mazewright_core STATIC)
mazewright_sources(mazewright_core .)
target_include_directories(mazewright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(mazewright_core PUBLIC Qt6::Core Qt6::Concurrent)
target_precompile_headers(mazewright_core PRIVATE <QCoreApplication> <QJsonObject> <QRect> <QRegularExpression>)

# The loops over whole grids are written to be vectorised, and those over four sides to be unrolled. At -O2, GCC 12
# does either in full only when asked.
target_compile_options(mazewright_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic -fpeel-loops>)
# Qt asks for position-independent code, in which GCC would otherwise not inline one of our functions into another.
target_compile_options(mazewright_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
