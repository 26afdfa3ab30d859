#pragma once

#include "core/formats/picture/Plane.h"

namespace mw {

/// The connected patches of a plane.
class Blobs {
public:
    struct Blob {
        QRect box;
        qint64 area = 0;
        int value = 0;
        int label = 0;
    };

    /// Pixels belong together where their values are equal, and not 0, once they are shifted right by so many bits.
    Blobs(const Plane& plane, int shift);

    /// Those with the largest boxes come first.
    const std::vector<Blob>& all() const { return m_blobs; }
    bool reaches(const Blob& blob, QRect area) const;

private:
    struct Stretch {
        int y;
        int first;
        int end;
        int parent;
    };

    int rootOf(int stretch);

    std::vector<Stretch> m_stretches;
    std::vector<Blob> m_blobs;
};

/// The part of a picture that holds its maze, without frames, captions and specks.
struct MazeArea {
    QRect box;
    bool leavesInkOut = false;
    bool hasRival = false; ///< Something as large as a second maze lies outside it.
};

MazeArea findMazeArea(const Plane& ink);

/// The box around all ink.
QRect inkBoxOf(const Plane& ink);

} // namespace mw
