#pragma once

#include "core/base/Task.h"
#include "ui/drawing/formats/PictureOptions.h"

namespace mw {

struct BookOptions {
    QString title;
    QString author;
    QPageSize paper;
    int answersOnPage = 4; ///< 4 or 6; 0 for no answers.
    PictureOptions look;   ///< Its colours, corners and thickness count.
};

/// A title page, a page for each maze, and the answers. Making one solves each level, so that drawing is quick.
class Book {
public:
    /// Throws where answers are wanted and a level has none.
    Book(QList<Level> levels, BookOptions options, const Task& task = {});

    /// The room for a maze on that paper, in points.
    static QSizeF mazeAreaOn(const QPageSize& paper);

    const QList<Level>& levels() const { return m_levels; }
    int pageCount() const;
    QSizeF pageSize() const { return m_options.paper.size(QPageSize::Point); }
    /// What lies inside the margins. The first page is 1, and lies on the right.
    QRectF printedArea(int page) const;
    /// In points.
    void paintPage(QPainter& painter, int page) const;
    void writePdf(const QString& path, const Task& task = {}) const;

private:
    void paintTitlePage(QPainter& painter, const QRectF& area) const;
    void paintAnswers(QPainter& painter, QRectF area, int first) const;
    void paintMaze(QPainter& painter, const QRectF& area, const Maze& maze, const Waypoints& route = {}) const;

    QList<Level> m_levels;
    BookOptions m_options;
    QList<Waypoints> m_routes;
};

} // namespace mw
