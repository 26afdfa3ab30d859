#pragma once

#include "core/generate/Generator.h"
#include "core/solver/Solver.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace mw {

struct SheetOptions {
    QString title;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int perPage = 1; ///< From 1 to 6.
    bool answers = false;
};

/// Printable exercises. Making one solves each level, so that drawing is quick.
class Worksheet {
public:
    Worksheet(const QList<Level>& levels, SheetOptions options, const Task& task = {});

    const SheetOptions& options() const { return m_options; }
    void print(QPagedPaintDevice& device) const;
    void writePdf(const QString& path) const;

    struct Exercise {
        Level level;
        int number = 0;
        QList<QList<QPoint>> routes; ///< One for each maze.
        QStringList answer;
        int lines = 0; ///< How many the answer takes to write.
    };

private:
    SheetOptions m_options;
    QList<Exercise> m_exercises;
};

/// That many different mazes from the recipe's seed on, each titled with its seed.
QList<Level> generateSet(Recipe recipe, int count, const Task& task = {});
QPageSize::PageSizeId localPaper();

} // namespace mw
