#pragma once

#include <utility>
#include <vector>

#include "core/base/HugePages.h"

namespace mw {

/// Union-find over rooms, with path halving and union by size.
class Regions {
public:
    explicit Regions(int count)
    {
        reserveInHugePages(m_links, count);
        m_links.assign(count, -1);
    }

    int find(int room)
    {
        while (m_links[room] >= 0) {
            const int parent = m_links[room];
            if (m_links[parent] < 0)
                return parent;
            m_links[room] = m_links[parent];
            room = m_links[parent];
        }
        return room;
    }

    /// False where they were one region already.
    bool join(int a, int b)
    {
        a = find(a);
        b = find(b);
        if (a == b)
            return false;
        joinRoots(a, b);
        return true;
    }

    /// Takes two different results of `find`, and gives the one that stands for both from now on.
    int joinRoots(int a, int b)
    {
        const int larger = m_links[a] > m_links[b] ? b : a;
        const int smaller = a + b - larger;
        m_links[larger] += m_links[smaller];
        m_links[smaller] = larger;
        return larger;
    }

    int sizeOf(int room) { return -m_links[find(room)]; }
    void prefetch(int room) const { __builtin_prefetch(&m_links[room]); }

private:
    std::vector<int> m_links;
};

} // namespace mw
