#pragma once

#include <cstddef>

namespace mw {

/// Asks the system to map fresh memory in large pieces. Page by page, that takes longer than to fill it with a maze.
void preferHugePages(void* memory, std::size_t bytes);

/// Makes room in an empty container, in such memory.
template <class Container>
void reserveInHugePages(Container& container, typename Container::size_type size)
{
    container.reserve(size);
    preferHugePages(container.data(), size * sizeof(*container.data()));
}

} // namespace mw
