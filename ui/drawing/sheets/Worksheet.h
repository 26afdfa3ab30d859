#pragma once

#include "core/base/Task.h"
#include "core/level/Level.h"
#include "core/level/Waypoint.h"

#include <QPageLayout>
#include <QPageRanges>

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

    QPageLayout pageLayout() const
    {
        return {QPageSize(m_options.paper), QPageLayout::Portrait, QMarginsF(40, 40, 40, 36)};
    }
    /// Those within the ranges, or all where there are none. The first is 1.
    QList<int> pageNumbers(const QPageRanges& ranges = {}) const;
    void print(QPagedPaintDevice& device, const QList<int>& pages) const;
    void writePdf(const QString& path, const QPageLayout& layout, const QList<int>& pages) const;
    void writePdf(const QString& path) const { writePdf(path, pageLayout(), pageNumbers()); }

    struct Exercise {
        Level level;
        int number = 0;
        QList<Waypoints> routes; ///< One for each maze.
        QStringList starter;     ///< Printed on the first of the lines to write on.
        QStringList answer;
        int lines = 0; ///< How many the answer takes to write.
    };

    const QList<Exercise>& exercises() const { return m_exercises; }

private:
    int exercisePages() const;

    SheetOptions m_options;
    QList<Exercise> m_exercises;
};

} // namespace mw
