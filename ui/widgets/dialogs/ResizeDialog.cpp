#include "core/base/Limits.h"
#include "core/base/ListText.h"
#include "ui/drawing/GridRenderer.h"
#include "ui/widgets/common/FormDialog.h"
#include "ui/widgets/dialogs/Dialogs.h"

#include <QBrush>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QRegion>
#include <QTransform>

namespace mw {

namespace {

/// The maze in its new frame: what is added is floor, and what is cut off is hatched.
class FramePreview : public QWidget {
public:
    FramePreview(const Grid& grid, const Look& look) : m_maze(grid.rect()), m_floor(look.floor)
    {
        setFixedSize(440, 280);
        setAccessibleName(Text::tr("Preview"));
        m_picture = thumbnail(grid, size() * devicePixelRatioF(), look);
    }

    void setFrame(QRect frame)
    {
        m_frame = frame;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QRectF all = m_maze | m_frame;
        const qreal unit = std::min((width() - 4) / all.width(), (height() - 4) / all.height());
        const QTransform toWidget = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                        .scale(unit, unit)
                                        .translate(-all.center().x(), -all.center().y());
        const QRect maze = toWidget.mapRect(QRectF(m_maze)).toRect();
        const QRect frame = toWidget.mapRect(QRectF(m_frame)).toRect();

        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.fillRect(frame, m_floor);
        painter.drawImage(maze, m_picture);
        for (const QRect& lost : QRegion(maze) - frame) {
            painter.fillRect(lost, QColor(216, 68, 60, 110));
            painter.fillRect(lost, QBrush(QColor(0x8C1D18), Qt::BDiagPattern));
        }
        painter.setPen(QPen(accentColour, 2));
        painter.drawRect(frame);
    }

private:
    QRect m_maze;
    QRect m_frame;
    QColor m_floor;
    QImage m_picture;
};

/// The first few of each tile that is neither floor nor wall.
QList<std::pair<Tile, QList<QPoint>>> thingsIn(const Grid& grid)
{
    constexpr int mostOfAKind = 10'000;
    const EnumSet<Tile> used = grid.tilesUsed();
    QList<std::pair<Tile, QList<QPoint>>> things;
    for (const Tile tile : allTiles) {
        if (used.has(tile) && !isFloorOrWall(cellOf(tile)))
            things.append({tile, grid.positions(tile, mostOfAKind)});
    }
    return things;
}

QString lossText(const QList<std::pair<Tile, QList<QPoint>>>& things, QRect frame)
{
    QStringList lost;
    for (const auto& [tile, cells] : things) {
        if (!std::ranges::all_of(cells, [frame](QPoint cell) { return frame.contains(cell); }))
            lost.append(familyName(tile));
    }
    lost.removeDuplicates();
    return lost.isEmpty() ? QString() : Text::tr("The part that is cut off holds: %1.").arg(listText(lost));
}

} // namespace

std::optional<QRect> resizeDialog(QWidget* parent, const Grid& grid, const Look& look)
{
    FormDialog dialog(parent, Text::tr("Resize"), Text::tr("Resize"));
    QSpinBox* width = dialog.add(Text::tr("&Width"), spinBox(1, limits::side, grid.width()));
    const QSpinBox* height = dialog.add(Text::tr("&Height"), spinBox(1, limits::side, grid.height()));
    const QComboBox* anchor = dialog.add(
        Text::tr("&Keep the maze at"),
        comboBox({Text::tr("Top left"), Text::tr("Top"), Text::tr("Top right"), Text::tr("Left"), Text::tr("Centre"),
                  Text::tr("Right"), Text::tr("Bottom left"), Text::tr("Bottom"), Text::tr("Bottom right")}));
    FramePreview* preview = dialog.add({}, new FramePreview(grid, look));
    QLabel* losses = dialog.add({}, plainLabel());
    losses->setAccessibleName(Text::tr("What is cut off"));

    const auto frame = [&] {
        return anchoredFrame(grid.size(), {width->value(), height->value()},
                             {anchor->currentIndex() % 3, anchor->currentIndex() / 3});
    };
    const auto update = [&, things = thingsIn(grid)] {
        preview->setFrame(frame());
        losses->setText(lossText(things, frame()));
    };
    QObject::connect(width, &QSpinBox::valueChanged, preview, update);
    QObject::connect(height, &QSpinBox::valueChanged, preview, update);
    QObject::connect(anchor, &QComboBox::currentIndexChanged, preview, update);
    update();
    width->setFocus();
    width->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(frame()) : std::nullopt;
}

} // namespace mw
