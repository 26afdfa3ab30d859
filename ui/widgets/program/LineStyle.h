#pragma once

#include "core/language/Program.h"
#include "ui/model/program/Listing.h"

#include <QColor>
#include <QPixmap>

class QPainter;

namespace mw {

/// Something that is drawn in a line.
struct Piece {
    enum Look : std::uint8_t { Icon, Word, Field, Slot, Handle, Comment };

    QRect rect; ///< From the top left of the line, after its indent.
    Look look = Word;
    QString text;             ///< For an Icon, its name.
    std::optional<Part> part; ///< What a click on it changes.
    QColor colour;
};

struct LineLayout {
    QList<Piece> pieces; ///< Each lies over those before it.
    int width = 0;
};

/// A line where it stands in its program.
struct PlacedLine {
    const Program& program;
    const Outline& outline;
    int row;

    const Line& line() const { return program[row]; }
    int depth() const { return outline.depthOf(row); }
};

/// How lines look: as text or as blocks. A list behaves the same in either.
class LineStyle {
public:
    /// How far a picture of lines may reach below its last row.
    static constexpr int overhang = 6;

    virtual ~LineStyle() = default;

    virtual int usualHeight() const = 0;
    virtual int heightOf(const PlacedLine&) const { return usualHeight(); }
    /// The part of that height which lies above the line itself.
    virtual int insetOf(const PlacedLine&) const { return 0; }
    virtual int indentWidth() const = 0;
    virtual LineLayout layOut(const Line& line) const = 0;
    /// `origin` is where the line would begin without its indent.
    virtual void paint(QPainter& painter, const PlacedLine& placed, const LineLayout& layout, QPoint origin) const = 0;
    /// The sides of the blocks that are open just above the line, over the height of that band, from its left.
    virtual void paintSides(QPainter&, const PlacedLine&, const QRect& /*band*/) const {}
    /// For a screen reader.
    virtual QString spoken(const Line& line) const = 0;

    /// Of whole statements, or of the first dozen rows of them.
    QPixmap pictureOf(const Program& lines, qreal pixelRatio) const;
};

/// The ground of the line that a run has reached, and of one that has failed.
inline const QColor litColour(244, 196, 48, 90);
inline const QColor troubleColour(255, 90, 80, 90);

/// With the gap that parts it from its line.
int noteWidth(const LineNote& note);
/// `lineEnd` is the middle of the right edge of its line.
void paintLineNote(QPainter& painter, const LineNote& note, QPoint lineEnd);

} // namespace mw
