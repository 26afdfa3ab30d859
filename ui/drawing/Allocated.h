#pragma once

#include <QImage>
#include <new>

namespace mw {

/// QImage tells of a lack of memory only by being null. Every image as large as a maze passes through here.
inline QImage allocated(QImage image)
{
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

} // namespace mw
