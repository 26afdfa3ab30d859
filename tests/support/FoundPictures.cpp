#include "tests/support/FoundFiles.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace mw::test {
namespace {

struct PictureStyle {
    bool isBlocks = false;
    double pitch = 0;
    double thickness = 0;
    QColor wall = Qt::black;
    QColor ground = Qt::white;
    double margin = 0;
    double wobble = 0;
    double degrees = 0;
    bool hasColouredEnds = false;
    bool hasCaption = false;
    bool hasFrame = false;
    bool hasArrows = false;
    bool hasGridLines = false;
    bool isSoft = false;
    bool isScanned = false;
};

PictureStyle randomStyle(Random& random)
{
    PictureStyle style{.isBlocks = random.chance(35)};
    style.isScanned = random.chance(25);
    style.isSoft = style.isScanned || random.chance(40);
    style.pitch = style.isSoft ? random.between(120, 450) / 10.0 : random.between(style.isBlocks ? 1 : 6, 40);
    style.thickness = std::max(style.pitch * random.between(5, 33) / 100, style.isScanned ? 2.0 : 1.0);
    style.thickness = style.isSoft ? style.thickness : std::round(style.thickness);
    if (const int colours = random.below(10); colours < 4 && !style.isScanned)
        std::tie(style.wall, style.ground) = QList<std::pair<QColor, QColor>>{
            {0xFFFFFF, 0x101010}, {0x1030C0, 0xFFFFFF}, {0x553311, 0xF4E8C8}, {0xF0F0F0, 0x202080}}[colours];
    const bool isRoomy = style.pitch >= 12;
    style.hasCaption = isRoomy && random.chance(25);
    style.hasFrame = isRoomy && random.chance(15);
    style.hasColouredEnds = random.chance(35) && (isRoomy || style.isBlocks);
    style.hasArrows = isRoomy && !style.hasColouredEnds && random.chance(30);
    style.hasGridLines = isRoomy && style.isBlocks && !style.isSoft && random.chance(30);
    style.wobble = style.isSoft && !style.isBlocks && random.chance(30) ? style.pitch / 14 : 0;
    style.degrees = style.isScanned ? random.between(-50, 50) / 10.0 : 0;
    style.margin =
        style.hasCaption || style.hasFrame || style.hasArrows || style.isScanned
            ? 70 + std::round(style.pitch * 1.5)
            : random.pick(QList{0, 3, 10, 25}) + (style.isBlocks ? 0 : std::ceil(style.thickness / 2 + style.wobble));
    return style;
}

void drawLines(QPainter& painter, const Grid& maze, const PictureStyle& style, Random& random)
{
    std::array<QList<double>, 2> places;
    for (QList<double>& along : places) {
        for (int line = 0; line <= std::max(maze.width(), maze.height()); ++line)
            along.append(line * style.pitch + style.wobble * random.between(-10, 10) / 10);
    }
    const auto post = [&](int x, int y) { return QPointF(places[0][x], places[1][y]); };
    painter.setPen(
        QPen(style.wall, style.thickness, Qt::SolidLine, random.pick(QList{Qt::SquareCap, Qt::FlatCap, Qt::RoundCap})));
    forEachCell(maze.rect().adjusted(0, 0, 1, 1), [&](QPoint cell) {
        const auto [x, y] = std::pair(cell.x(), cell.y());
        const bool isGap = !style.hasColouredEnds && (cell.isNull() || cell == QPoint(maze.width() - 1, maze.height()));
        if (x < maze.width() && !isGap && (y == 0 || y == maze.height() || maze.thinWall(cell, Direction::Up)))
            painter.drawLine(post(x, y), post(x + 1, y));
        if (y < maze.height() && (x == 0 || x == maze.width() || maze.thinWall(cell, Direction::Left)))
            painter.drawLine(post(x, y), post(x, y + 1));
    });
}

void drawBlocks(QPainter& painter, const Grid& maze, const PictureStyle& style)
{
    forEachCell(maze.rect(), [&](QPoint cell) {
        const QRectF block(QPointF(cell) * style.pitch, QSizeF(style.pitch, style.pitch));
        if (maze.tile(cell) == Tile::Wall)
            painter.fillRect(style.isSoft ? block.adjusted(0, 0, 0.5, 0.5) : block, style.wall);
    });
    painter.setPen(QColor(style.pitch > 25 ? style.wall : Qt::gray));
    forEachCell(style.hasGridLines ? maze.rect() : QRect(), [&](QPoint cell) {
        painter.drawRect(QRectF(QPointF(cell) * style.pitch, QSizeF(style.pitch, style.pitch)));
    });
}

void drawExtras(QPainter& painter, const Grid& maze, const PictureStyle& style)
{
    const QRectF area({}, QSizeF(maze.size()) * style.pitch);
    painter.setPen(QPen(style.wall, 2));
    if (style.hasCaption)
        painter.drawText(QPointF(5, -style.pitch - 22), "Help the mouse to find its way home");
    if (style.hasFrame)
        painter.drawRect(area.adjusted(-style.pitch - 48, -style.pitch - 48, style.pitch + 48, style.pitch + 48));
    for (const Tile end : {Tile::Start, Tile::Goal}) {
        const QPointF middle = (QPointF(maze.positions(end).front()) + QPointF(0.5, 0.5)) * style.pitch;
        const double radius = style.isBlocks ? style.pitch / 2 : style.pitch / 4;
        if (style.hasColouredEnds)
            painter.fillRect(QRectF(middle - QPointF(radius, radius), QSizeF(radius, radius) * 2),
                             end == Tile::Start ? QColor(0x10B020) : QColor(0xE01818));
        const QPointF tip = middle + QPointF(0, end == Tile::Start ? -0.7 : 1.6) * style.pitch;
        if (style.hasArrows)
            painter.drawPolyline(
                QPolygonF({tip - QPointF(0, 0.9 * style.pitch), tip, tip - QPointF(3, 4), tip, tip - QPointF(-3, 4)}));
    }
}

/// Grey paper that is lit from one side, with grain and specks.
void scan(QImage& picture, Random& random)
{
    forEachCell(picture.rect(), [&](QPoint point) {
        const int light = 235 - 45 * point.x() / picture.width();
        const int grain = random.below(4000) == 0 ? -150 : random.between(-14, 14);
        const auto dimmed = [&](int value) { return std::clamp(30 + value * (light - 30) / 255 + grain, 0, 255); };
        const QRgb pixel = picture.pixel(point);
        picture.setPixel(point, qRgb(dimmed(qRed(pixel)), dimmed(qGreen(pixel)), dimmed(qBlue(pixel))));
    });
}

} // namespace

FoundFile foundPicture(Random& random)
{
    const PictureStyle style = randomStyle(random);
    FoundFile file{.maze = someMaze(random, style.isBlocks, style.isBlocks ? 9 : 16)};
    Grid& maze = file.maze;
    if (style.isBlocks && !style.hasColouredEnds) {
        maze.replace(Tile::Start, Tile::Floor);
        maze.replace(Tile::Goal, Tile::Floor);
        maze.setTile({1, 0}, Tile::Start);
        maze.setTile(maze.rect().bottomRight() - QPoint(1, 0), Tile::Goal);
    }

    QImage picture((QSizeF(maze.size()) * style.pitch + QSizeF(2, 2) * style.margin).toSize(), QImage::Format_RGB32);
    picture.fill(style.ground);
    {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing, style.isSoft);
        painter.translate(picture.width() / 2.0, picture.height() / 2.0);
        painter.rotate(style.degrees);
        painter.translate(style.margin - picture.width() / 2.0, style.margin - picture.height() / 2.0);
        style.isBlocks ? drawBlocks(painter, maze, style) : drawLines(painter, maze, style, random);
        drawExtras(painter, maze, style);
    }
    if (style.isScanned)
        scan(picture, random);

    const bool isJpeg = style.isSoft && random.chance(50);
    QBuffer buffer(&file.bytes);
    picture.save(&buffer, isJpeg ? "jpg" : "png", isJpeg ? random.between(35, 85) : 90);
    file.style = QString("%1 of %2 px, %3 thick, %4, %5°")
                     .arg(style.isBlocks ? "blocks" : "lines")
                     .arg(style.pitch)
                     .arg(style.thickness)
                     .arg(style.wall.name())
                     .arg(style.degrees);
    return file;
}

} // namespace mw::test
