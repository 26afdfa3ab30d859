#pragma once

#include <QHash>
#include <QList>
#include <QPointF>
#include <QSize>

#include <optional>

namespace mw {

/// What Mazewright needs of a Tiled map, whether that is XML or JSON.
struct TiledFile {
    static constexpr quint32 flipFlags = 0xF0000000;

    struct Layer {
        QString name;
        std::vector<quint32> tiles; ///< One for each cell: 0 for none, or a number with flip flags.
    };

    struct Tileset {
        QString name; ///< Empty where it is in a file of its own.
        quint32 firstNumber = 1;
        int tileCount = 0;
    };

    struct Object {
        QString names; ///< Its name, type and class.
        QPointF place; ///< Of its middle, in cells.
    };

    QSize size;
    QHash<QString, QString> properties;
    QList<Tileset> tilesets;
    QList<Layer> layers; ///< From the bottom up, with those in groups.
    QList<Object> objects;
};

/// Gives nothing where the content is no Tiled map, and throws where it is a broken one.
std::optional<TiledFile> parseTiledFile(const QByteArray& bytes);

} // namespace mw
